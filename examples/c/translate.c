// Prints the WGSL and the reflection of a SPIR-V file.

#include <spv2wgsl.h>
#include <stdio.h>
#include <stdlib.h>

// Returns null if the file cannot be read.
static void *read_file(const char *path, size_t *size) {
    FILE *file = fopen(path, "rb");
    if (!file) return NULL;
    long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    void *bytes = length >= 0 && fseek(file, 0, SEEK_SET) == 0 ? malloc((size_t)length + 1) : NULL;
    if (bytes) *size = fread(bytes, 1, (size_t)length, file);
    fclose(file);
    return bytes;
}

int main(int argc, char **argv) {
    if (argc != 2 && argc != 3) {
        fputs("usage: translate SHADER.spv [OPTIONS_AS_JSON]\n", stderr);
        return 2;
    }
    size_t size = 0;
    void *spirv = read_file(argv[1], &size);
    if (!spirv) {
        perror(argv[1]);
        return 1;
    }

    Spv2wgslResult *result = spv2wgsl_translate(spirv, size, argc == 3 ? argv[2] : SPV2WGSL_DEFAULT_OPTIONS);
    free(spirv);
    int failed = spv2wgsl_status(result) != SPV2WGSL_STATUS_OK;
    if (failed) {
        fprintf(stderr, "%s: %s\n", argv[1], spv2wgsl_error(result));
    } else {
        printf("%s\n// %s\n", spv2wgsl_wgsl(result), spv2wgsl_reflection(result));
    }
    spv2wgsl_free(result);
    return failed;
}
