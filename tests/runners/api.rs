//! What a snapshot of one module cannot show: pairs, byte order, and text that must be absent.

use spv2wgsl::{ErrorKind, Interpolation, Options, Points, Sampling, ScalarType, Target, Varying};
use spv2wgsl::{describe_pipeline, translate, translate_pair, translate_words, validate};
use spv2wgsl_support::{find_modules, words_of, workspace_root};

fn module(name: &str) -> Vec<u8> {
    find_modules(&workspace_root().join(format!("tests/{name}.spvasm"))).unwrap()[0].bytes().unwrap()
}

/// What WebGPU compares between the stages.
type Link = (u32, ScalarType, u32, Option<Interpolation>, Option<Sampling>);

fn links(varyings: &[Varying]) -> Vec<Link> {
    varyings.iter().filter_map(|v| Some((v.location?, v.scalar, v.components, v.interpolation, v.sampling))).collect()
}

#[test]
fn a_pair_gives_vertex_outputs_the_form_of_the_fragment_inputs() {
    use {Interpolation::*, Sampling::*, ScalarType::*};
    let (vertex, fragment, options) = (module("options/pair.vert"), module("options/pair.frag"), Options::default());
    let (paired, partner) = translate_pair(&vertex, &fragment, &options).unwrap();

    let inputs = [
        (0, F32, 2, Some(Perspective), Some(Center)),
        (1, F32, 1, Some(Flat), None),
        (2, F32, 3, Some(Linear), Some(Centroid)),
        (3, U32, 1, Some(Flat), None),
        (5, F32, 1, Some(Perspective), Some(Center)),
    ];
    let mut outputs = inputs.to_vec();
    outputs.insert(4, (4, F32, 1, Some(Perspective), Some(Center)));
    assert_eq!(links(&partner.reflection.entry_points[0].inputs), inputs);
    assert_eq!(links(&paired.reflection.entry_points[0].outputs), outputs);
    for declaration in
        ["@location(0) narrowed: vec2f", "@interpolate(flat) flattened: f32", "@interpolate(linear, centroid) screen"]
    {
        assert!(paired.wgsl.contains(declaration), "`{declaration}` is not in\n{}", paired.wgsl);
    }
    validate(&paired.wgsl).unwrap();
    assert_eq!(partner, translate(&fragment, &options).unwrap());
}

#[test]
fn a_pair_describes_its_points_at_a_location_that_the_fragment_shader_leaves_free() {
    let mut options = Options::default();
    options.points = Points::Quads;
    let (vertex, fragment) = (module("refusals/point-location-taken.vert"), module("emulated/point-sprite.frag"));
    let (vertex, paired) = translate_pair(&vertex, &fragment, &options).unwrap();
    let locations = [&vertex, &paired].map(|stage| stage.reflection.entry_points[0].point_location);
    assert_eq!(locations, [Some(1); 2]);
    validate(&vertex.wgsl).unwrap();
    assert!(describe_pipeline([&vertex.reflection, &paired.reflection]).unwrap().point_quads);

    let alone = translate(&fragment, &options).unwrap();
    let error = describe_pipeline([&vertex.reflection, &alone.reflection]).unwrap_err();
    assert!(error.to_string().contains("do not draw points in the same way"), "{error}");
}

#[test]
fn a_workgroup_whose_rows_are_joined_needs_the_limit_for_their_sum() {
    let mut options = Options::default();
    options.overrides.insert("1".into(), 40.into());
    let limit_for = |target| {
        let options = &mut options.clone();
        options.target = target;
        let reflection = translate(&module("emulated/subgroup-id-open-rows.comp"), options).unwrap().reflection;
        reflection.limits.get("maxComputeWorkgroupSizeX").copied()
    };
    assert_eq!([Target::Standard, Target::Wgpu].map(limit_for), [None, Some(4 * 40 * 2)]);
}

#[test]
fn a_capability_that_nothing_uses_changes_nothing_unless_it_is_unknown() {
    const OP_CAPABILITY: u32 = 2 << 16 | 17;
    let (words, options) = (words_of(&module("options/pair.frag")), Options::default());
    let with = |number: u32| translate_words(&[&words[..5], &[OP_CAPABILITY, number], &words[5..]].concat(), &options);
    let plain = translate_words(&words, &options).unwrap();
    let known = (0..8000).filter_map(spirv::Capability::from_u32);
    let refused: Vec<_> = known.filter(|&capability| with(capability as u32).as_ref() != Ok(&plain)).collect();
    assert_eq!(refused, [spirv::Capability::Addresses, spirv::Capability::Kernel]);

    for (number, expected) in
        [(6912, "capability DotProductFloat16AccFloat32VALVE"), (9999, "capability 9999 is unknown")]
    {
        let error = with(number).unwrap_err();
        assert!(error.to_string().contains(expected), "{error}");
    }
}

fn for_wgpu() -> Options {
    let mut options = Options::default();
    options.target = Target::Wgpu;
    options
}

#[test]
fn a_mesh_shader_has_a_primitive_index_just_if_its_fragment_shader_does() {
    for (mesh, fragment, has_index) in [("meshlets", "points", false), ("points", "meshlets", true)] {
        let [mesh, fragment] = [format!("{mesh}.mesh"), format!("{fragment}.frag")];
        let [mesh, fragment] = [mesh, fragment].map(|name| module(&format!("wgpu/meshes/{name}")));
        assert_ne!(translate(&mesh, &for_wgpu()).unwrap().wgsl.contains("primitive_index"), has_index);
        let (mesh, _) = translate_pair(&mesh, &fragment, &for_wgpu()).unwrap();
        assert_eq!(mesh.wgsl.contains("primitive_index"), has_index);
    }
}

#[test]
fn a_value_is_for_each_primitive_in_both_stages_or_in_neither() {
    let (mesh, fragment) = (module("wgpu/meshes/drafts.mesh"), module("wgpu/meshes/meshlets.frag"));
    let error = translate_pair(&mesh, &fragment, &for_wgpu()).unwrap_err();
    assert!(error.to_string().contains("at location 1, one stage has a value for each primitive"), "{error}");
}

#[test]
fn a_pipeline_offers_the_size_of_payload_that_its_mesh_shader_lacks() {
    let describe = |options: &Options| {
        let stages = ["meshlets.task", "points.mesh"].map(|name| module(&format!("wgpu/meshes/{name}")));
        describe_pipeline(&stages.map(|stage| translate(&stage, options).unwrap().reflection))
    };
    let mut options = for_wgpu();
    describe(&options).unwrap_err().diagnostics()[0].fix[0].apply(&mut options);
    assert_eq!(options.task_payload_size, Some(32));
    assert_eq!(describe(&options).unwrap().limits["maxTaskPayloadSize"], 32);
}

#[test]
fn a_pair_needs_one_entry_point_of_each_stage_and_types_that_agree() {
    for (vertex, fragment, expected) in [
        ("options/pair.frag", "options/pair.frag", "exactly one vertex entry point"),
        ("options/pair.vert", "options/entry-points-all", "exactly one fragment entry point"),
        (
            "options/pair.vert",
            "options/pair-mismatched.frag",
            "at location 0, one stage has floats and the other integers",
        ),
    ] {
        let error = translate_pair(&module(vertex), &module(fragment), &Options::default()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidOption);
        assert!(error.to_string().contains(expected), "{error}");
    }
}

#[test]
fn bytes_and_words_of_either_order_translate_alike() {
    let (little, options) = (module("options/remap.frag"), Options::default());
    let big: Vec<u8> = words_of(&little).into_iter().flat_map(u32::to_be_bytes).collect();
    let expected = translate(&little, &options).unwrap();
    assert!(expected.wgsl.contains("albedo"), "strings are read too");
    assert_eq!(translate(&big, &options).unwrap(), expected);
    assert_eq!(translate_words(&words_of(&little), &options).unwrap(), expected);
    assert_eq!(translate_words(&words_of(&big), &options).unwrap(), expected);
}

#[test]
fn words_that_are_no_module_are_refused() {
    let kind = |words: &[u32]| translate_words(words, &Options::default()).unwrap_err().kind();
    assert_eq!(kind(&[]), ErrorKind::NotSpirv);
    assert_eq!(kind(&[1, 2, 3, 4, 5]), ErrorKind::NotSpirv);
    assert_eq!(kind(&words_of(&module("options/remap.frag"))[..3]), ErrorKind::Malformed);
}

#[test]
fn the_wgpu_target_differs_only_in_not_enabling_subgroups() {
    let (spirv, mut options) = (module("options/target-standard.comp"), Options::default());
    let standard = translate(&spirv, &options).unwrap();
    options.target = Target::Wgpu;
    let for_wgpu = translate(&spirv, &options).unwrap();
    assert_eq!(standard.wgsl.strip_prefix("enable subgroups;\n\n"), Some(&*for_wgpu.wgsl));
    assert_eq!(standard.reflection, for_wgpu.reflection);
}

#[test]
fn a_name_keeps_only_its_entry_points() {
    let stages = |name: &str| {
        let mut options = Options::default();
        options.entry_point = Some(name.into());
        let reflection = translate(&module("options/entry-points-all"), &options).unwrap().reflection;
        reflection.entry_points.iter().map(|entry| format!("{} {}", entry.stage, entry.source_name)).collect::<Vec<_>>()
    };
    assert_eq!(stages("main"), ["vertex main", "fragment main"]);
    assert_eq!(stages("darken"), ["fragment darken"]);
}

/// Hosts and shaders that were translated apart rely on these numbers.
#[test]
fn added_bindings_get_their_default_numbers() {
    let numbers = |name| {
        let bindings = translate(&module(name), &Options::default()).unwrap().reflection.bindings;
        bindings.iter().map(|b| format!("{} at {}:{}", b.origin, b.group, b.layout.binding)).collect::<Vec<_>>()
    };
    assert_eq!(
        numbers("options/default-bindings.vert"),
        [
            "draw-parameters at 0:998",
            "push-constants at 0:999",
            "1:2 at 1:2",
            "1:3 at 1:3",
            "1:2[1] at 1:113",
            "1:2.sampler at 1:502",
            "1:3.sampler at 1:503",
            "1:2[1].sampler at 1:613",
        ]
    );
    assert_eq!(
        numbers("textures/compared-and-sampled"),
        ["2:0 at 2:0", "2:1 at 2:1", "2:0.depth at 2:450", "2:1.comparison at 2:951"]
    );
    assert_eq!(numbers("textures/constant-sampler"), ["constant-sampler.mirror-repeat.linear at 0:996", "2:0 at 2:0"]);
}

#[test]
fn the_shader_filters_what_the_layout_does_not_let_a_sampler_filter() {
    let translated = |sample_type: &str| {
        let image = |binding| {
            format!(
                r#"{{ "binding": {binding}, "type": "combined-image-sampler", "stages": ["fragment"],
                      "sampleType": "{sample_type}" }}"#
            )
        };
        let file = format!(
            r#"{{ "version": 1, "samplers": {{ "Glow": {{ "magFilter": "linear", "minFilter": "linear" }} }},
                  "layout": {{ "sets": [{{ "set": 0, "bindings": [{}] }}] }} }}"#,
            [0, 1, 2].map(image).join(", ")
        );
        let options = spv2wgsl::options_from_json(&file).unwrap();
        translate(&module("options/sampler-border.frag"), &options).unwrap().wgsl
    };
    assert!(translated("float").contains("textureSample(Glow"));
    let by_loads = translated("unfilterable-float");
    assert!(by_loads.contains("textureLoad(Glow") && !by_loads.contains("Glow_sampler"), "{by_loads}");
    validate(&by_loads).unwrap();
}

#[test]
fn a_pair_takes_an_entry_point_for_each_stage_and_offers_both_in_a_fix() {
    let both = module("exactness/both-stages-in-one-module");
    let mut options = Options::default();
    options.entry_point = Some("fs".into());
    let error = translate_pair(&module("options/pair.vert"), &both, &options).unwrap_err();
    assert_eq!(error.diagnostics()[0].fix[0].entry_point, spv2wgsl::Setting::Given("main,fs".into()));

    options.entry_point = Some("vs,fs".into());
    let (vertex, fragment) = translate_pair(&both, &both, &options).unwrap();
    assert!(vertex.wgsl.contains("centroid) given") && !vertex.wgsl.contains("@fragment"));
    assert!(fragment.wgsl.contains("fn fs") && !fragment.wgsl.contains("@vertex"));
}
