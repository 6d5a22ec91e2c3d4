//! What must hold between the reflections of several modules or entry points: pairs and shared layouts.

use serde_json::{Value, json};
use spv2wgsl::{Binding, ErrorKind, HostLayout, Options, PushConstants, Reflection, ResourceKey};
use spv2wgsl::{derive_layout, translate, translate_pair, validate};
use spv2wgsl_support::{find_modules, workspace_root};

fn module(name: &str) -> Vec<u8> {
    find_modules(&workspace_root().join(format!("tests/pipelines/{name}.spvasm"))).unwrap()[0].bytes().unwrap()
}

fn reflect(name: &str, options: &Options) -> Reflection {
    let translation = translate(&module(name), options).unwrap();
    validate(&translation.wgsl).unwrap();
    translation.reflection
}

fn pair(name: &str) -> [Reflection; 2] {
    let (vertex, fragment) = (module(&format!("{name}.vert")), module(&format!("{name}.frag")));
    <[_; 2]>::from(translate_pair(&vertex, &fragment, &Options::default()).unwrap()).map(|stage| {
        validate(&stage.wgsl).unwrap();
        stage.reflection
    })
}

/// A binding as `ORIGIN at GROUP:BINDING is LAYOUT`.
fn describe(binding: &Binding) -> String {
    format!("{} at {}:{} is {}", binding.origin, binding.group, binding.layout.binding, binding.layout.resource)
}

fn described(reflection: &Reflection) -> Vec<String> {
    reflection.bindings.iter().map(describe).collect()
}

fn with_layout(layout: Value) -> Options {
    let mut options = Options::default();
    options.layout = Some(serde_json::from_value(layout).unwrap());
    options
}

fn derive(names: &[&str], options: &Options) -> Result<HostLayout, spv2wgsl::Error> {
    let binaries: Vec<_> = names.iter().map(|name| module(name)).collect();
    derive_layout(&names.iter().zip(&binaries).map(|(&name, bytes)| (name, &bytes[..])).collect::<Vec<_>>(), options)
}

#[test]
fn a_pair_has_one_dimension_for_a_1d_texture() {
    for stage in pair("pair-1d") {
        assert_eq!(describe(&stage.bindings[0]), "0:0 at 0:0 is a 2d float texture");
    }
}

#[test]
fn a_pair_gives_no_number_to_two_resources() {
    let [vertex, fragment] = pair("pair-collision");
    assert!(!vertex.bindings.is_empty() && !fragment.bindings.is_empty());
    for (ours, theirs) in vertex.bindings.iter().flat_map(|ours| fragment.bindings.iter().map(move |it| (ours, it))) {
        let has_same_slot = (ours.group, ours.layout.binding) == (theirs.group, theirs.layout.binding);
        assert_eq!(has_same_slot, ours.origin == theirs.origin, "{} and {}", describe(ours), describe(theirs));
    }
}

#[test]
fn a_pair_agrees_on_depth_filtering_and_access() {
    let [vertex, fragment] = pair("pair-depth").each_ref().map(described);
    assert_eq!(vertex, ["0:0 at 0:0 is a 2d depth texture"]);
    assert_eq!(fragment, ["0:0 at 0:0 is a 2d depth texture", "0:0.sampler at 0:500 is a comparison sampler"]);

    let [vertex, fragment] = pair("pair-sampler").each_ref().map(described);
    assert_eq!(vertex, ["0:0 at 0:0 is a filtering sampler", "0:1 at 0:1 is a 2d float texture"]);
    assert_eq!(fragment, ["0:2 at 0:2 is a 2d uint texture", "0:0.non-filtering at 0:486 is a non-filtering sampler"]);

    for stage in pair("pair-image") {
        assert_eq!(described(&stage), ["0:0 at 0:0 is a 2d read-only rgba8unorm storage texture"]);
    }
}

#[test]
fn a_sampler_state_that_is_given_by_name_holds_for_both_stages_of_a_pair() {
    let state =
        json!({ "samplers": { "albedo": { "addressModeU": "clamp-to-border", "borderColor": "opaque-black" } } });
    let options: Options = serde_json::from_value(state).unwrap();
    let (vertex, fragment) = translate_pair(&module("pair-names.vert"), &module("pair-names.frag"), &options).unwrap();
    assert!(vertex.wgsl.contains("fn heightMap_sampled("), "{}", vertex.wgsl);
    assert!(fragment.wgsl.contains("fn albedo_sampled("), "{}", fragment.wgsl);

    let two = json!({ "samplers": { "albedo": { "magFilter": "linear" }, "heightMap": { "magFilter": "nearest" } } });
    let options: Options = serde_json::from_value(two).unwrap();
    let error = translate_pair(&module("pair-names.vert"), &module("pair-names.frag"), &options).unwrap_err();
    assert!(error.to_string().contains("the options for the two names differ"), "{error}");
}

#[test]
fn an_option_by_name_reaches_its_variable_beside_another_on_the_binding() {
    let wgsl = |name, options| translate(&module(name), &serde_json::from_value(options).unwrap()).unwrap().wgsl;
    let formats =
        json!({ "resources": { "heights": { "format": "r32float" }, "colours": { "format": "rgba8unorm" } } });
    let kernels = wgsl("two-pipelines-formats", formats);
    assert!(kernels.contains("unpack4x8unorm(colours[") && kernels.contains("vec4f(heights["), "{kernels}");

    let linear = json!({ "samplers": { "albedo": { "magFilter": "linear" }, "shadow": { "compare": "less" } } });
    let fragments = wgsl("two-pipelines-textures", linear);
    assert!(fragments.contains("return textureSample(albedo, albedo_sampler, uv);"), "{fragments}");

    for name in ["first", "second"] {
        let biased = wgsl("second-name.frag", json!({ "samplers": { name: { "mipLodBias": 2 } } }));
        assert!(biased.matches(&format!("textureSampleBias({name}, ")).count() == 2, "{biased}");
    }
}

#[test]
fn a_layout_suits_the_module_that_it_was_derived_from() {
    let as_quads = serde_json::from_value(json!({ "points": "quads" })).unwrap();
    let as_loads =
        serde_json::from_value(json!({ "samplers": { "0:0": { "magFilter": "linear", "compare": "less" } } }));
    let cases = [
        ("unused-sample.frag", Options::default()),
        ("unused-comparison.frag", Options::default()),
        ("second-name-differs.frag", as_loads.unwrap()),
        ("points-two-stages", as_quads),
    ];
    for (name, mut options) in cases {
        options.layout = Some(derive(&[name], &options).unwrap_or_else(|error| panic!("{name}: {error}")));
        assert!(reflect(name, &options).shared_layout, "{name}");
    }
}

#[test]
fn a_pair_cannot_write_what_its_vertex_shader_reads() {
    let (vertex, fragment) = (module("reads-counters.vert"), module("writes-counters.frag"));
    let error = translate_pair(&vertex, &fragment, &Options::default()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Unsupported);
    assert!(error.to_string().contains("a write to 0:0, which the vertex stage sees too"), "{error}");
}

#[test]
fn stages_that_read_and_write_through_addresses_ask_for_two_buffers() {
    let (vertex, fragment) = (module("pair-addresses.vert"), module("pair-addresses.frag"));
    let error = translate_pair(&vertex, &fragment, &Options::default()).unwrap_err();
    let fix = serde_json::to_value(&error.diagnostics()[0].fix).unwrap();
    assert_eq!(fix, json!([{ "addressBuffers": null, "resources": { "address-buffer.0": { "access": null } } }]));
}

#[test]
fn a_layout_has_the_address_buffers_and_keeps_each_stage_to_its_own() {
    let accesses =
        json!({ "address-buffer.0": { "access": "read-only" }, "address-buffer.1": { "access": "read-write" } });
    let options = serde_json::from_value(json!({ "addressBuffers": 2, "resources": accesses })).unwrap();
    let names = ["pair-addresses.vert", "pair-addresses.frag"];
    let layout = serde_json::to_value(derive(&names, &options).unwrap()).unwrap();
    let buffers = json!([{ "stages": ["vertex"], "writable": false }, { "stages": ["fragment"], "writable": true }]);
    assert_eq!(layout["addressBuffers"], buffers);

    let shared = with_layout(layout);
    assert_eq!(derive(&names, &shared).ok(), shared.layout);
    let [vertex, fragment] = names.map(|name| reflect(name, &shared));
    assert_eq!(described(&vertex), described(&fragment));
    for (stage, expected) in [
        (vertex, "address-buffer.0 at 0:447 is a read-only-storage buffer"),
        (fragment, "address-buffer.1 at 0:446 is a storage buffer"),
    ] {
        assert_eq!(describe(&stage.bindings[stage.entry_points[0].bindings[0]]), expected);
    }

    let refusal = |buffers: Value| {
        let layout = json!({ "addressBuffers": buffers, "pushConstants": { "size": 16, "stages": ["fragment"] } });
        translate(&module(names[1]), &with_layout(layout)).unwrap_err().to_string()
    };
    assert!(refusal(json!([{ "stages": ["fragment"] }])).contains("no address buffer lets it"));
    assert!(refusal(json!([{ "stages": ["vertex", "fragment"], "writable": true }])).contains("no vertex shader"));
    assert!(refusal(json!([])).contains("the layout has no binding for address-buffer.0"));
}

#[test]
fn entry_points_share_the_listing_of_a_resource() {
    let reflection = reflect("two-entries-one-binding", &Options::default());
    assert_eq!(
        described(&reflection),
        ["0:0 at 0:0 is a uniform buffer", "push-constants at 0:999 is a uniform buffer"]
    );
    for binding in &reflection.bindings {
        assert_eq!((binding.layout.visibility, binding.size), (3, Some(32)));
        assert_eq!(binding.members.last().unwrap().offset, 16);
    }
    assert!(reflection.entry_points.iter().all(|entry| entry.bindings == [0, 1]));
}

#[test]
fn an_image_is_written_by_one_entry_point_and_read_by_another() {
    let reflection = reflect("two-entries-image", &Options::default());
    let image = |entry: usize| describe(&reflection.bindings[reflection.entry_points[entry].bindings[0]]);
    assert_eq!(image(0), "0:0 at 0:0 is a 2d write-only rg16float storage texture");
    assert_eq!(image(1), "0:0 at 0:0 is a 2d read-only rg16float storage texture");
}

fn scene_layout() -> Value {
    let stages = ["vertex", "fragment"];
    json!({
        "sets": [
            { "set": 0, "group": 2, "bindings": [
                { "binding": 0, "type": "combined-image-sampler", "stages": stages, "sampleType": "depth" },
                { "binding": 1, "type": "uniform-buffer-dynamic", "stages": stages, "count": 2 },
            ] },
        ],
        "pushConstants": { "size": 20, "stages": stages, "slot": { "group": 0, "binding": 0 } },
    })
}

#[test]
fn every_module_lists_the_whole_layout() {
    let options = with_layout(scene_layout());
    let [vertex, fragment] = ["pair-depth.vert", "pair-depth.frag"].map(|name| reflect(name, &options));
    let expected = [
        "push-constants at 0:0 is a uniform buffer",
        "0:0 at 2:0 is a 2d depth texture",
        "0:1 at 2:1 is a uniform buffer",
        "0:1[1] at 2:81 is a uniform buffer",
        "0:0.sampler at 2:500 is a comparison sampler",
    ];
    assert_eq!(described(&vertex), expected);
    let entries = |stage: &Reflection| stage.bindings.iter().map(|binding| binding.layout).collect::<Vec<_>>();
    assert_eq!(entries(&vertex), entries(&fragment));
    let dynamic: Vec<bool> = entries(&vertex).iter().map(|entry| entry.has_dynamic_offset).collect();
    assert_eq!(dynamic, [true, false, true, true, false]);
    assert!(entries(&vertex).iter().all(|entry| entry.visibility == 3));
    assert_eq!((&vertex.entry_points[0].bindings[..], &fragment.entry_points[0].bindings[..]), (&[1][..], &[1, 4][..]));
    assert_eq!(fragment.bindings[1].samplers, [4]);
}

#[test]
fn immediate_data_has_the_size_of_the_layout() {
    let mut options = with_layout(scene_layout());
    options.push_constants = PushConstants::Immediate;
    let reflection = reflect("pair-depth.vert", &options);
    assert_eq!(reflection.entry_points[0].immediate.as_ref().unwrap().size, 20);
    assert!(reflection.bindings.iter().all(|binding| binding.origin != ResourceKey::PushConstants));
}

#[test]
fn a_layout_that_does_not_suit_the_module_is_refused() {
    let buffer = |more: Value| {
        let mut binding = json!({ "binding": 0, "type": "storage-buffer", "stages": ["fragment"] });
        binding.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        binding
    };
    let fine = buffer(json!({}));
    for (bindings, size, cause) in [
        (json!([]), 4, "the layout has no binding for `Counters` (0:0)"),
        (json!([buffer(json!({ "type": "uniform-buffer" }))]), 4, "is a storage buffer, and the layout has a uniform"),
        (json!([buffer(json!({ "access": "read-only" }))]), 4, "is written, and the layout has it as read-only"),
        (json!([buffer(json!({ "stages": ["compute"] }))]), 4, "a stage that the layout does not show it to"),
        (json!([fine, fine]), 4, "the layout lists 0:0 twice"),
        (json!([fine, buffer(json!({ "binding": 1, "type": "storage-image" }))]), 4, "needs a `format`"),
        (json!([fine, buffer(json!({ "binding": 1, "count": u32::MAX }))]), 4, "more than 10000 bindings"),
        (json!([fine]), 0, "has 4 bytes, and the layout has only 0"),
    ] {
        let range = json!({ "size": size, "stages": ["fragment"] });
        let options = with_layout(json!({ "sets": [{ "set": 0, "bindings": bindings }], "pushConstants": range }));
        let error = translate(&module("writes-counters.frag"), &options).map(drop).expect_err(cause).to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_derived_layout_says_only_what_differs_from_the_defaults() {
    let layout = derive(&["pair-sampler.vert", "pair-sampler.frag"], &Options::default()).unwrap();
    let bindings = json!([
        { "binding": 0, "type": "sampler", "stages": ["vertex", "fragment"], "samplerTypes": ["filtering", "non-filtering"] },
        { "binding": 1, "type": "sampled-image", "stages": ["vertex"] },
        { "binding": 2, "type": "sampled-image", "stages": ["fragment"], "sampleType": "uint" },
    ]);
    assert_eq!(serde_json::to_value(layout).unwrap(), json!({ "sets": [{ "set": 0, "bindings": bindings }] }));
}

#[test]
fn deriving_completes_the_layout_of_the_host() {
    let mut given = scene_layout();
    given["sets"][0]["bindings"][0].as_object_mut().unwrap().remove("sampleType");
    let layout = derive(&["pair-depth.vert", "pair-depth.frag"], &with_layout(given)).unwrap();
    assert_eq!(serde_json::to_value(layout).unwrap(), scene_layout());
}

#[test]
fn modules_that_cannot_share_a_layout_are_both_named() {
    let error = derive(&["pair-depth.frag", "writes-counters.frag"], &Options::default()).unwrap_err();
    let expected =
        "0:0 is a 2d depth texture (`shadow`) in pair-depth.frag, but a storage buffer in writes-counters.frag";
    assert_eq!((error.kind(), &*error.diagnostics()[0].message), (ErrorKind::BindingCollision, expected));
}

#[test]
fn a_layout_separates_resources_by_name() {
    let named = |name, ty| json!({ "binding": 0, "name": name, "type": ty, "stages": ["fragment"] });
    let bindings = [named("Tint", "uniform-buffer"), named("albedo", "sampled-image")];
    let given = with_layout(json!({ "sets": [{ "set": 0, "bindings": bindings }] }));
    let mut options = Options::default();
    options.layout = Some(derive(&["one-binding-needs-name.frag"], &given).unwrap());
    assert_eq!(
        described(&reflect("one-binding-needs-name.frag", &options)),
        ["0:0 at 0:0 is a uniform buffer", "0:0 at 0:1 is a 2d unfilterable-float texture"]
    );
}

#[test]
fn a_remap_by_name_separates_resources() {
    let mut options = Options::default();
    options.remap.insert("albedo".parse().unwrap(), spv2wgsl::Slot { group: 1, binding: 3 });
    assert_eq!(
        described(&reflect("one-binding-needs-name.frag", &options)),
        ["0:0 at 0:0 is a uniform buffer", "0:0 at 1:3 is a 2d unfilterable-float texture"]
    );
}

#[test]
fn facts_can_be_given_by_name() {
    let options =
        spv2wgsl::options_from_json(r#"{ "version": 1, "resources": { "shadow": { "depth": true } } }"#).unwrap();
    assert_eq!(described(&reflect("pair-depth.vert", &options)), ["0:0 at 0:0 is a 2d depth texture"]);
}

#[test]
fn keys_by_name_read_as_they_are_written() {
    for text in ["albedo", "$Globals", "material.maps[3].sampler", "größe.non-filtering"] {
        let key: ResourceKey = text.parse().unwrap();
        assert!(matches!(key, ResourceKey::Named { .. }) && key.to_string() == text, "{key:?}");
    }
    for typo in ["push-constant", "0.1", "0:1.smapler", "albedo[", "", "a b", &"x".repeat(97)] {
        assert!(typo.parse::<ResourceKey>().is_err(), "{typo}");
    }
}

#[test]
fn a_layout_keeps_an_image_in_its_buffer_and_gives_a_texel_buffer_its_format() {
    let names = ["clears-depths.comp", "narrows-depths.comp"];
    let candidates =
        json!({ "binding": 1, "type": "uniform-texel-buffer", "stages": ["compute"], "format": "r16uint" });
    let mut options = with_layout(json!({ "sets": [{ "set": 0, "bindings": [candidates] }] }));
    options.layout = Some(derive(&names, &options).unwrap());
    let expected = [
        "0:0 at 0:0 is a storage buffer",
        "0:1 at 0:1 is a read-only-storage buffer",
        "0:1.size at 0:501 is a uniform buffer",
    ];
    for name in names {
        let reflection = reflect(name, &options);
        assert_eq!(described(&reflection), expected);
        let held: Vec<_> = reflection.bindings[..2].iter().map(|binding| binding.texels.unwrap().to_string()).collect();
        assert_eq!(held, ["a storage-image of r32uint", "a uniform-texel-buffer of r16uint"]);
    }

    options.layout.as_mut().unwrap().sets[0].bindings[0].ty = spv2wgsl::DescriptorType::StorageBuffer;
    let error = translate(&module(names[1]), &options).unwrap_err().to_string();
    assert!(error.contains("is a storage-image of r32uint, and the layout has a plain buffer"), "{error}");
}

#[test]
fn stages_that_have_an_image_as_a_buffer_and_as_a_texture_are_told_how_to_agree() {
    let mut options = spv2wgsl_cli::options_from_flags(["--format", "0:1=r16uint"]).unwrap();
    let join = |options: &Options| {
        spv2wgsl::describe_pipeline(&["clears-depths.comp", "narrows-depths.comp"].map(|name| reflect(name, options)))
    };
    join(&options).unwrap_err().diagnostics()[0].fix[0].apply(&mut options);
    assert!(join(&options).unwrap().groups[0].resources[0].texels.is_some_and(spv2wgsl::Texels::is_image));
}

#[test]
fn both_stages_see_both_views_of_a_table_that_may_mix_colours_and_depths() {
    let (vertex, fragment) = (module("mixed-table.vert"), module("mixed-table.frag"));
    let (vertex, fragment) = translate_pair(&vertex, &fragment, &Options::default()).unwrap();
    assert!(vertex.wgsl.contains("textureDimensions(table_0_depth"), "{}", vertex.wgsl);
    assert!(!fragment.wgsl.contains("0f, 0f, 1f)"), "{}", fragment.wgsl);
}

#[test]
fn an_image_that_another_pipeline_compares_keeps_its_channels() {
    let mut options = Options::default();
    options.layout = Some(derive(&["pair-depth.frag", "pair-names.frag"], &options).unwrap());
    let wgsl = translate(&module("pair-names.frag"), &options).unwrap().wgsl;
    assert!(wgsl.contains("textureSample(") && !wgsl.contains("0f, 0f, 1f)"), "{wgsl}");
}

#[test]
fn a_fact_that_is_given_by_name_holds_for_both_stages_of_a_pair() {
    let options: Options = serde_json::from_value(json!({ "resources": { "albedo": { "depth": true } } })).unwrap();
    let (vertex, _) = translate_pair(&module("pair-names.vert"), &module("pair-names.frag"), &options).unwrap();
    assert!(vertex.wgsl.contains("heightMap: texture_depth_2d"), "{}", vertex.wgsl);
}

#[test]
fn under_a_layout_each_stage_that_samples_must_know_the_state() {
    let state =
        json!({ "samplers": { "albedo": { "addressModeU": "clamp-to-border", "borderColor": "opaque-black" } } });
    let mut options: Options = serde_json::from_value(state).unwrap();
    let names = ["pair-names.vert", "pair-names.frag"];
    options.layout = Some(derive(&names, &options).unwrap());
    let error = spv2wgsl::describe_pipeline(&names.map(|name| reflect(name, &options))).unwrap_err();
    assert!(error.to_string().contains("the same sampler state"), "{error}");
}

#[test]
fn a_pair_keeps_apart_the_options_of_two_names_in_one_stage() {
    let state = json!({ "addressModeU": "clamp-to-border", "borderColor": "opaque-black" });
    let given = json!({ "samplers": { "edges": state }, "resources": { "picture": { "channels": 4 } } });
    let (vertex, fragment) = (module("mixed-table.vert"), module("image-and-sampler-on-one-binding.frag"));
    let (_, fragment) = translate_pair(&vertex, &fragment, &serde_json::from_value(given).unwrap()).unwrap();
    assert!(fragment.wgsl.contains("fn picture_sampled("), "{}", fragment.wgsl);
}
