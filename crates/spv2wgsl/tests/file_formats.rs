//! Files of each released version must keep opening. Never edit one in `formats/`: add another.

use spv2wgsl::*;

fn descriptor(binding: u32) -> ResourceKey {
    ResourceKey::Descriptor { set: 0, binding, element: 0, role: Role::Resource }
}

#[test]
fn options_of_version_1_open() {
    let mut expected = Options::default();
    expected.entry_point = Some("main".into());
    expected.target = Target::Wgpu;
    expected.storage_access = StorageAccess::Declared;
    expected.push_constants = PushConstants::Immediate;
    expected.draw_parameters = DrawParameters::Zero;
    (expected.flip_y, expected.minify) = (true, true);
    expected.allow = vec![Allowance::PointSize, Allowance::Contraction];
    expected.constants = [("7".into(), 16.into()), ("gain".into(), 0.5.into())].into();
    let image = expected.resources.entry(descriptor(1)).or_default();
    (image.format, image.access) = ("rgba8unorm".parse().ok(), Some(TextureAccess::WriteOnly));
    let array = expected.resources.entry(descriptor(2)).or_default();
    (array.depth, array.count) = (Some(true), Some(4));
    let sampler = ResourceKey::Descriptor { set: 0, binding: 2, element: 1, role: Role::Sampler };
    expected.remap.insert(sampler, Slot { group: 1, binding: 5 });
    expected.remap.insert(ResourceKey::PushConstants, Slot { group: 3, binding: 0 });

    assert_eq!(options_from_json(include_str!("formats/options-v1.json")), Ok(expected.clone()));
    assert_eq!(options_from_json(&options_to_json(&expected).unwrap()), Ok(expected));
    assert_eq!(options_from_json(r#"{ "version": 1 }"#), Ok(Options::default()));
}

#[test]
fn a_wrong_option_file_names_its_fault() {
    let cases = [
        ("{}", "the options have no version"),
        (r#"{ "version": "1" }"#, "no version that is an integer"),
        (r#"{ "version": 2, "novelty": 1 }"#, "the options have version 2, and this release reads 1"),
        ("{\n\"version\": 1,\n}", "line 3"),
        (r#"{ "version": 1, "flip_y": true }"#, "unknown field `flip_y`"),
        (r#"{ "version": 1, "resources": { "0:1": { "count": -1 } } }"#, "option `resources.0:1.count`"),
        (r#"{ "version": 1, "sampleCount": "4" }"#, "expected a whole number from 0 to 4294967295"),
        (r#"{ "version": 1, "remap": { "0:1": 5 } }"#, "expected an object"),
        (r#"{ "version": 1, "remap": { "0:1": [5] } }"#, "expected an object"),
        (r#"{ "version": 1, "resources": [] }"#, "invalid type: array, expected an object"),
        (r#"{ "version": 1, "allow": {} }"#, "invalid type: object, expected an array"),
        (r#"{ "version": 1, "target": 1 }"#, "expected a string"),
        (r#"{ "version": 1, "target": "dawn" }"#, "unknown value `dawn`, expected `standard` or `wgpu`"),
    ];
    for (json, fault) in cases {
        let error = options_from_json(json).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidOption);
        assert!(error.to_string().contains(fault), "{error}");
    }
}

#[test]
fn an_infinite_constant_is_not_written_as_null() {
    let mut options = Options::default();
    options.constants.insert("0".into(), f64::INFINITY.into());
    assert_eq!(options_to_json(&options).unwrap_err().kind(), ErrorKind::InvalidOption);
}

#[test]
fn reflection_of_version_1_opens() {
    let reflection: Reflection = serde_json::from_str(include_str!("formats/reflection-v1.json")).unwrap();
    let binding = |origin: &str| reflection.bindings.iter().find(|b| b.origin.to_string() == origin).unwrap();
    assert_eq!(reflection.version, 1);
    assert_eq!(reflection.entry_points[0].stage, Stage::Fragment);
    assert_eq!(reflection.entry_points[0].outputs[0].location, Some(0));
    assert_eq!((reflection.overrides[0].id, reflection.overrides[0].value), (7, Some(0.5.into())));
    assert_eq!(&reflection.bindings[binding("0:0").samplers[0]], binding("0:0.sampler"));
    assert!(matches!(
        binding("1:2").layout.resource,
        ResourceLayout::StorageTexture { access: TextureAccess::WriteOnly, .. }
    ));
    let push = binding("push-constants");
    assert_eq!(push.layout.resource, ResourceLayout::Buffer { ty: BufferType::Uniform, min_binding_size: 48 });
    assert!(push.members[0].row_major);
    assert_eq!(push.members[1].array, [ArrayDimension { count: Some(2), stride: 16 }]);
}

#[test]
fn a_dynamic_offset_is_written_where_webgpu_reads_it() {
    let resource = ResourceLayout::Buffer { ty: BufferType::Uniform, min_binding_size: 16 };
    let entry = LayoutEntry { binding: 2, visibility: 1, resource, has_dynamic_offset: true, count: None };
    let json =
        r#"{"binding":2,"visibility":1,"buffer":{"type":"uniform","minBindingSize":16,"hasDynamicOffset":true}}"#;
    assert_eq!(serde_json::to_string(&entry).unwrap(), json);
    assert_eq!(serde_json::from_str::<LayoutEntry>(json).unwrap(), entry);
    assert!(serde_json::from_str::<LayoutEntry>(r#"{"binding":2,"visibility":1}"#).is_err());
}
