//! A pipeline as plain data. `wgpu.rs` covers the rules for filtering and access.

use spv2wgsl::*;

fn reflect(spirv: &[u8], push_constants: PushConstants) -> Reflection {
    let mut options = Options::default();
    options.push_constants = push_constants;
    translate(spirv, &options).unwrap().reflection
}

fn fragment() -> Reflection {
    reflect(include_bytes!("../../../examples/shaders/quad.frag.spv"), PushConstants::Uniform)
}

fn compute(push_constants: PushConstants) -> Reflection {
    reflect(include_bytes!("../../../examples/shaders/tint.comp.spv"), push_constants)
}

/// A shared layout of `count` copies of the quad's uniform buffer, of which the shader uses none.
fn shared(count: u32, visibility: u32, has_dynamic_offset: bool) -> Reflection {
    let mut module = fragment();
    let first = module.bindings[0].clone();
    let copy = |binding| Binding {
        layout: LayoutEntry { binding, visibility, has_dynamic_offset, ..first.layout },
        origin: ResourceKey::Descriptor { set: 0, binding, element: 0, role: Role::Resource },
        ..first.clone()
    };
    (module.bindings, module.shared_layout) = ((0..count).map(copy).collect(), true);
    module.entry_points[0].bindings.clear();
    module
}

#[test]
fn a_shared_layout_is_taken_as_it_is() {
    let mut module = fragment();
    module.shared_layout = true;
    // Nothing samples the texture now, and it still stays filterable.
    module.entry_points[0].bindings = vec![1];
    module.bindings[1].samplers.clear();
    module.bindings[0].layout.visibility = 7;
    let entries: Vec<_> = module.bindings.iter().map(|binding| binding.layout).collect();
    assert_eq!(describe_pipeline([&module, &module]).unwrap().groups[0].entries, entries);
}

#[test]
fn stages_must_have_the_same_shared_layout() {
    let error = describe_pipeline([&shared(1, 3, true), &shared(1, 3, false)]).unwrap_err();
    assert!(error.to_string().contains("uniform buffer with a dynamic offset (0:0)"), "{error}");
    let error = describe_pipeline([&shared(1, 3, false), &fragment()]).unwrap_err();
    assert!(error.to_string().contains("the same `layout`"), "{error}");
}

#[test]
fn limits_count_what_a_stage_is_shown_and_dynamic_buffers() {
    let limits = |module| Vec::from_iter(describe_pipeline([&module]).unwrap().limits);
    assert_eq!(limits(shared(13, Stage::Vertex.flag(), false)), [("maxUniformBuffersPerShaderStage".into(), 13)]);
    assert_eq!(limits(shared(13, 0, true)), [("maxDynamicUniformBuffersPerPipelineLayout".into(), 13)]);
    assert_eq!(limits(shared(8, 7, true)), []);
}

#[test]
fn push_constants_have_the_members_of_every_stage() {
    for kind in [PushConstants::Uniform, PushConstants::Immediate] {
        let only = |index: usize| {
            let mut module = compute(kind);
            let members = match &mut module.entry_points[0].immediate {
                Some(immediate) => &mut immediate.members,
                None => &mut module.bindings.last_mut().unwrap().members,
            };
            *members = vec![members[index].clone()];
            module
        };
        let joined = describe_pipeline([&only(1), &only(0)]).unwrap();
        assert_eq!(joined, describe_pipeline([&compute(kind)]).unwrap());
        assert_eq!(joined.push_constants.unwrap().members.len(), 2);
        assert_eq!(joined.immediate_size > 0, kind == PushConstants::Immediate);
    }
}

#[test]
fn a_resource_has_the_names_of_every_stage() {
    let (mut first, mut second) = (fragment(), fragment());
    (first.bindings[1].source_name, second.bindings[1].source_name) = (Some("b".into()), Some("a".into()));
    assert_eq!(describe_pipeline([&first, &second, &first]).unwrap().groups[0].resources[1].source_names, ["a", "b"]);
}

#[test]
fn a_damaged_reflection_is_no_panic() {
    let mut module = fragment();
    module.entry_points[0].bindings.push(usize::MAX);
    module.bindings[1].samplers.push(99);
    assert_eq!(describe_pipeline([&module]), describe_pipeline([&fragment()]));
    module.bindings[0].group = u32::MAX;
    assert_eq!(describe_pipeline([&module]).unwrap_err().kind(), ErrorKind::Limit);
}
