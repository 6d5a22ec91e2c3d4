//! Layouts merged across stages, and their conversion to wgpu's types.

use spv2wgsl::wgpu::{Layout, features_for, layout_entry, options_for};
use spv2wgsl::*;
use wgpu_types::{self as wgt, BindingType, Features, SamplerBindingType, ShaderStages, TextureSampleType};

const VERTEX: &[u8] = include_bytes!("../../../examples/shaders/quad.vert.spv");
const FRAGMENT: &[u8] = include_bytes!("../../../examples/shaders/quad.frag.spv");
const COMPUTE: &[u8] = include_bytes!("../../../examples/shaders/tint.comp.spv");

/// The bindings of the quad's shaders, in order.
const SCENE: usize = 0;
const PICTURE: usize = 1;
const SAMPLER: usize = 2;

fn reflect(spirv: &[u8], choose: impl FnOnce(&mut Options)) -> Reflection {
    let mut options = Options::default();
    choose(&mut options);
    translate(spirv, &options).unwrap().reflection
}

fn key(text: &str) -> ResourceKey {
    text.parse().unwrap()
}

/// Group 0, which must not depend on the order of the stages.
fn merged(first: &Reflection, second: &Reflection) -> Vec<wgt::BindGroupLayoutEntry> {
    let entries = Layout::new([first, second]).unwrap().entries(0);
    assert_eq!(entries, Layout::new([second, first]).unwrap().entries(0));
    entries
}

fn filtering(entries: &[wgt::BindGroupLayoutEntry]) -> (TextureSampleType, SamplerBindingType) {
    match (entries[PICTURE].ty, entries[SAMPLER].ty) {
        (BindingType::Texture { sample_type, .. }, BindingType::Sampler(sampler)) => (sample_type, sampler),
        other => panic!("{other:?}"),
    }
}

const UNFILTERED: (TextureSampleType, SamplerBindingType) =
    (TextureSampleType::Float { filterable: false }, SamplerBindingType::NonFiltering);

#[test]
fn stages_share_visibility_the_larger_size_and_filtering() {
    let (vertex, fragment) = (reflect(VERTEX, |_| ()), reflect(FRAGMENT, |_| ()));
    let alone = Layout::new([&vertex]).unwrap().entries(0);
    assert!(matches!(alone[SCENE].ty, BindingType::Buffer { min_binding_size: Some(size), .. } if size.get() == 64));
    assert!(matches!(alone[PICTURE].ty, BindingType::Texture { sample_type, .. } if sample_type == UNFILTERED.0));

    let entries = merged(&vertex, &fragment);
    let both = ShaderStages::VERTEX_FRAGMENT;
    let places: Vec<_> = entries.iter().map(|entry| (entry.binding, entry.visibility)).collect();
    assert_eq!(places, [(0, both), (1, both), (501, ShaderStages::FRAGMENT)]);
    assert!(matches!(entries[SCENE].ty, BindingType::Buffer { min_binding_size: Some(size), .. } if size.get() == 80));
    assert_eq!(filtering(&entries), (TextureSampleType::Float { filterable: true }, SamplerBindingType::Filtering));
    assert_eq!(Layout::new([&vertex, &fragment]).unwrap().bindings(0).next().unwrap().members.len(), 2);
}

#[test]
fn a_sampler_that_one_stage_cannot_filter_with_filters_in_none() {
    let filters = reflect(FRAGMENT, |_| ());
    let mut cannot = filters.clone();
    cannot.bindings[SAMPLER].layout.resource = ResourceLayout::Sampler { ty: SamplerType::NonFiltering };
    cannot.entry_points[0].bindings = vec![SAMPLER];
    assert_eq!(filtering(&merged(&filters, &cannot)), UNFILTERED);
}

#[test]
fn a_texture_that_another_stage_compares_is_not_filtered() {
    let mut compares = reflect(VERTEX, |options| options.resources.entry(key("0:1")).or_default().depth = Some(true));
    (compares.bindings[PICTURE].origin, compares.bindings[PICTURE].layout.binding) = (key("0:1.depth"), 600);
    assert_eq!(filtering(&merged(&reflect(FRAGMENT, |_| ()), &compares)), UNFILTERED);
}

#[test]
fn a_depth_texture_in_one_stage_only_is_a_conflict_that_an_option_settles() {
    let depth = |options: &mut Options| options.resources.entry(key("0:1")).or_default().depth = Some(true);
    let error = Layout::new([&reflect(VERTEX, depth), &reflect(FRAGMENT, |_| ())]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::BindingCollision);
    assert_eq!(
        error.to_string(),
        "group 0, binding 1 is a 2d depth texture (0:1) to the vertex shader \"main\", \
         but a 2d float texture (0:1) to the fragment shader \"main\"; \
         translate every stage with the same `depth` for 0:1"
    );
    let entries = merged(&reflect(VERTEX, depth), &reflect(FRAGMENT, depth));
    assert_eq!(filtering(&entries), (TextureSampleType::Depth, SamplerBindingType::NonFiltering));
}

#[test]
fn storage_access_must_agree() {
    let read_write = |options: &mut Options| {
        options.resources.entry(key("0:1")).or_default().access = Some(TextureAccess::ReadWrite);
    };
    let error = Layout::new([&reflect(COMPUTE, |_| ()), &reflect(COMPUTE, read_write)]).unwrap_err();
    assert!(error.to_string().contains("but a 2d read-write rgba8unorm storage texture"), "{error}");
    assert!(error.to_string().contains("the same `access`"), "{error}");
    let features = Layout::new([&reflect(COMPUTE, read_write)]).unwrap().features();
    assert!(features.contains(Features::TEXTURE_ADAPTER_SPECIFIC_FORMAT_FEATURES));
}

#[test]
fn two_resources_of_one_type_cannot_share_a_binding() {
    let compute = reflect(COMPUTE, |options| {
        options.remap.insert(ResourceKey::PushConstants, Slot { group: 0, binding: 0 });
        options.remap.insert(key("0:0"), Slot { group: 1, binding: 0 });
    });
    let error = Layout::new([&reflect(VERTEX, |_| ()), &compute]).unwrap_err();
    assert_eq!(error.diagnostics().len(), 2, "{error}");
    assert!(error.to_string().contains("another place for push-constants in `remap`"), "{error}");
}

#[test]
fn only_the_chosen_entry_points_count() {
    let mut module = reflect(FRAGMENT, |_| ());
    module.entry_points.push(EntryPoint {
        stage: Stage::Vertex,
        bindings: vec![SCENE],
        ..module.entry_points[0].clone()
    });
    let entries = Layout::of_entry_points([(&module, &module.entry_points[1])]).unwrap().entries(0);
    assert_eq!(entries.iter().map(|entry| entry.visibility).collect::<Vec<_>>(), [ShaderStages::VERTEX]);
}

#[test]
fn immediates_and_high_groups_raise_what_the_device_needs() {
    let plain = Layout::new([&reflect(COMPUTE, |_| ())]).unwrap();
    assert_eq!(
        (plain.features(), plain.limits(), plain.immediate_size()),
        (Features::empty(), &wgt::Limits::defaults(), 0)
    );

    let module = reflect(COMPUTE, |options| {
        options.push_constants = PushConstants::Immediate;
        options.remap.insert(key("0:1"), Slot { group: 5, binding: 2000 });
    });
    let layout = Layout::new([&module]).unwrap();
    let size = module.entry_points[0].immediate.as_ref().unwrap().size;
    assert_eq!((layout.features(), layout.immediate_size()), (Features::IMMEDIATES, size));
    assert_eq!((layout.group_count(), layout.entries(4).len(), layout.entries(5).len()), (6, 0, 1));
    let limits = layout.limits();
    assert_eq!(
        (limits.max_bind_groups, limits.max_bindings_per_bind_group, limits.max_immediate_size),
        (6, 2001, size)
    );
}

#[test]
fn a_shared_layout_counts_the_bindings_of_all_its_modules() {
    let module =
        |n: u32| reflect(COMPUTE, |options| _ = options.remap.insert(key("0:1"), Slot { group: 1, binding: n }));
    let modules: Vec<_> = (0..7).map(module).collect();
    assert_eq!(Layout::new(&modules).unwrap().limits().max_storage_textures_per_shader_stage, 7);
}

#[test]
fn a_constant_sampler_has_its_descriptor() {
    let mut module = reflect(FRAGMENT, |_| ());
    module.bindings[SAMPLER].sampler_descriptor = Some(SamplerDescriptor {
        address_mode_u: AddressMode::Repeat,
        address_mode_v: AddressMode::MirrorRepeat,
        address_mode_w: AddressMode::ClampToEdge,
        mag_filter: FilterMode::Linear,
        min_filter: FilterMode::Nearest,
        mipmap_filter: FilterMode::Linear,
        lod_min_clamp: 1.0,
        lod_max_clamp: 2.5,
        max_anisotropy: 4,
        compare: Some(CompareFunction::LessEqual),
    });
    let expected = wgt::SamplerDescriptor {
        address_mode_u: wgt::AddressMode::Repeat,
        address_mode_v: wgt::AddressMode::MirrorRepeat,
        mag_filter: wgt::FilterMode::Linear,
        mipmap_filter: wgt::MipmapFilterMode::Linear,
        lod_min_clamp: 1.0,
        lod_max_clamp: 2.5,
        anisotropy_clamp: 4,
        compare: Some(wgt::CompareFunction::LessEqual),
        ..Default::default()
    };
    let samplers: Vec<_> = Layout::new([&module]).unwrap().bindings(0).map(|binding| binding.sampler.clone()).collect();
    assert_eq!(samplers, [None, None, Some(expected)]);
}

#[test]
fn the_target_has_just_the_features_that_wgpu_knows() {
    let everything = options_for(Features::all());
    for &feature in Feature::ALL {
        let is_known = features_for(feature).is_ok_and(|features| !features.is_empty());
        assert_eq!(Target::Wgpu.has(feature), is_known, "{feature}");
        let is_named = feature.is_extension() || feature == Feature::ShaderF16;
        assert_eq!(everything.device_has(feature), is_named, "{feature}");
    }
    assert!(options_for(Features::empty()).features.is_empty());
}

#[test]
fn wgpu_has_every_format() {
    for &format in StorageFormat::ALL.iter().filter(|format| format.is_of_textures()) {
        let (access, view_dimension) = (TextureAccess::WriteOnly, ViewDimension::D2);
        let resource = ResourceLayout::StorageTexture { access, format, view_dimension };
        let entry = LayoutEntry {
            binding: 0,
            visibility: Stage::Compute.flag(),
            resource,
            has_dynamic_offset: false,
            count: None,
        };
        let entry = layout_entry(&entry).unwrap();
        let BindingType::StorageTexture { format: converted, .. } = entry.ty else { panic!("{entry:?}") };
        assert_eq!(format!("{converted:?}").to_lowercase(), format.as_str());
    }
}
