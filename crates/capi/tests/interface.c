// Calls every function of the header, rightly and wrongly. It is C and C++, and runs in examples/shaders.
// Its argument is the binary of tests/exactness/wide-constant-defaults.comp.

#undef NDEBUG
#include <assert.h>
#include <spv2wgsl.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    size_t size;
    // The module starts at the second byte, where no word is aligned.
    char storage[4096];
} File;

static const char *bytes(const File *file) { return file->storage + 1; }

static File load(const char *path) {
    File file;
    FILE *stream = fopen(path, "rb");
    assert(stream);
    file.size = fread(file.storage + 1, 1, sizeof file.storage - 1, stream);
    assert(feof(stream));
    fclose(stream);
    return file;
}

static void expect_shader(Spv2wgslResult *result, const char *in_wgsl, const char *in_reflection) {
    assert(spv2wgsl_status(result) == SPV2WGSL_STATUS_OK);
    assert(strstr(spv2wgsl_wgsl(result), in_wgsl));
    assert(strstr(spv2wgsl_reflection(result), in_reflection));
    assert(!spv2wgsl_error(result) && !spv2wgsl_diagnostics(result));
    spv2wgsl_free(result);
}

static void expect_error(Spv2wgslResult *result, Spv2wgslStatus status, const char *in_error) {
    assert(spv2wgsl_status(result) == status);
    assert(strstr(spv2wgsl_error(result), in_error));
    assert(!spv2wgsl_wgsl(result) && !spv2wgsl_reflection(result));
    const char *diagnostics = spv2wgsl_diagnostics(result);
    assert(status == SPV2WGSL_STATUS_NULL_ARGUMENT ? !diagnostics : strstr(diagnostics, "[{\"kind\":") == diagnostics);
    spv2wgsl_free(result);
}

static void translates(const File *tint) {
    expect_shader(spv2wgsl_translate(bytes(tint), tint->size, SPV2WGSL_DEFAULT_OPTIONS), "@compute", "\"0:0.sampler\"");
    const char *immediate = "{\"version\": 1, \"pushConstants\": \"immediate\"}";
    expect_shader(spv2wgsl_translate(bytes(tint), tint->size, immediate), "var<immediate>", "\"immediate\":{");
}

static void keeps_every_bit(const File *wide) {
    const char *given = "{\"version\": 1, \"constants\": {\"ALL\": 6364136223846793005, \"ON\": true}}";
    expect_shader(spv2wgsl_translate(bytes(wide), wide->size, given), "0x4c957f2du", "\"6364136223846793005\"");
    expect_shader(spv2wgsl_translate(bytes(wide), wide->size, given), "0.5f", "\"-9223372036854775807\"");
    const char *past = "{\"version\": 1, \"constants\": {\"LOW\": -9223372036854775809}}";
    expect_error(spv2wgsl_translate(bytes(wide), wide->size, past), SPV2WGSL_STATUS_INVALID_OPTION, "cannot be");
}

static void refuses(const File *tint) {
    const char *defaults = SPV2WGSL_DEFAULT_OPTIONS;
    expect_error(spv2wgsl_translate("", 0, defaults), SPV2WGSL_STATUS_NOT_SPIRV, "empty");
    expect_error(spv2wgsl_translate(bytes(tint), 402, defaults), SPV2WGSL_STATUS_MALFORMED, "multiple of 4");
    const char *collide = "{\"version\": 1, \"remap\": {\"0:1\": {\"group\": 0, \"binding\": 0}}}";
    expect_error(spv2wgsl_translate(bytes(tint), tint->size, collide), SPV2WGSL_STATUS_BINDING_COLLISION, "binding 0");
    expect_error(spv2wgsl_translate(bytes(tint), tint->size, "\xff"), SPV2WGSL_STATUS_INVALID_OPTION, "JSON");
    const char *nul = "{\"version\": 1, \"a\\u0000z\": 1}";
    expect_error(spv2wgsl_translate(bytes(tint), tint->size, nul), SPV2WGSL_STATUS_INVALID_OPTION, "a\\0z");

    expect_error(spv2wgsl_translate(NULL, 4, defaults), SPV2WGSL_STATUS_NULL_ARGUMENT, "`spirv`");
    expect_error(spv2wgsl_translate(bytes(tint), tint->size, NULL), SPV2WGSL_STATUS_NULL_ARGUMENT, "`options`");
    expect_error(NULL, SPV2WGSL_STATUS_NULL_ARGUMENT, "`result`");
}

static void pairs(const File *vertex, const File *fragment) {
    const char *defaults = SPV2WGSL_DEFAULT_OPTIONS;
    Spv2wgslPair pair = spv2wgsl_translate_pair(bytes(vertex), vertex->size, bytes(fragment), fragment->size, defaults);
    expect_shader(pair.vertex, "@vertex", "\"stage\":\"vertex\"");
    expect_shader(pair.fragment, "@fragment", "\"stage\":\"fragment\"");
    pair = spv2wgsl_translate_pair(bytes(vertex), vertex->size, NULL, 0, defaults);
    expect_error(pair.vertex, SPV2WGSL_STATUS_NULL_ARGUMENT, "`fragment`");
    expect_error(pair.fragment, SPV2WGSL_STATUS_NULL_ARGUMENT, "`fragment`");
}

static void describes_pipelines(const File *vertex, const File *fragment) {
    const char *defaults = SPV2WGSL_DEFAULT_OPTIONS;
    Spv2wgslPair pair = spv2wgsl_translate_pair(bytes(vertex), vertex->size, bytes(fragment), fragment->size, defaults);
    Spv2wgslStage stages[] = {{spv2wgsl_reflection(pair.vertex), NULL}, {spv2wgsl_reflection(pair.fragment), "main"}};
    Spv2wgslResult *result = spv2wgsl_describe_pipeline(stages, 2);
    assert(spv2wgsl_status(result) == SPV2WGSL_STATUS_OK);
    assert(strstr(spv2wgsl_pipeline(result), "\"entries\":[{\"binding\":0,\"visibility\":3,"));
    assert(!spv2wgsl_wgsl(result) && !spv2wgsl_pipeline(pair.vertex));
    spv2wgsl_free(result);

    stages[1].entry_point = "other";
    expect_error(spv2wgsl_describe_pipeline(stages, 2), SPV2WGSL_STATUS_INVALID_OPTION, "\"other\"");
    stages[1].reflection = "{}";
    expect_error(spv2wgsl_describe_pipeline(stages, 2), SPV2WGSL_STATUS_INVALID_OPTION, "not a reflection");
    stages[1].reflection = NULL;
    expect_error(spv2wgsl_describe_pipeline(stages, 2), SPV2WGSL_STATUS_NULL_ARGUMENT, "`reflection`");
    expect_error(spv2wgsl_describe_pipeline(NULL, 2), SPV2WGSL_STATUS_NULL_ARGUMENT, "`stages`");
    spv2wgsl_free(pair.vertex);
    spv2wgsl_free(pair.fragment);
}

static void derives_layouts(const File *vertex, const File *fragment) {
    const char *defaults = SPV2WGSL_DEFAULT_OPTIONS;
    Spv2wgslModule modules[] = {{"quad.vert", bytes(vertex), vertex->size}, {"quad.frag", bytes(fragment), fragment->size}};
    Spv2wgslResult *layout = spv2wgsl_derive_layout(modules, 2, defaults);
    assert(spv2wgsl_status(layout) == SPV2WGSL_STATUS_OK && !spv2wgsl_wgsl(layout));
    Spv2wgslResult *shader = spv2wgsl_translate(bytes(vertex), vertex->size, spv2wgsl_layout(layout));
    assert(strstr(spv2wgsl_reflection(shader), "\"sharedLayout\":true") && !spv2wgsl_layout(shader));
    spv2wgsl_free(shader);
    spv2wgsl_free(layout);

    modules[1].size = 40;
    expect_error(spv2wgsl_derive_layout(modules, 2, defaults), SPV2WGSL_STATUS_MALFORMED, "in quad.frag");
    modules[1].name = NULL;
    expect_error(spv2wgsl_derive_layout(modules, 2, defaults), SPV2WGSL_STATUS_NULL_ARGUMENT, "`name`");
}

int main(int argc, char **argv) {
    assert(argc == 2);
    File wide = load(argv[1]);
    keeps_every_bit(&wide);
    File tint = load("tint.comp.spv"), vertex = load("quad.vert.spv"), fragment = load("quad.frag.spv");
    translates(&tint);
    refuses(&tint);
    pairs(&vertex, &fragment);
    describes_pipelines(&vertex, &fragment);
    derives_layouts(&vertex, &fragment);
    return 0;
}
