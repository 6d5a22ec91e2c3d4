//! Binding arrays and texture atomics across modules: pipelines, pairs and shared layouts.

use serde_json::{Value, json};
use spv2wgsl::{Error, Feature, Options, Reflection, Slot, Target};
use spv2wgsl::{derive_layout, describe_pipeline, translate, translate_pair, validate_with};
use spv2wgsl_support::{find_modules, workspace_root};

const VERTEX: &str = "array-pair.vert";
const FRAGMENT: &str = "array-pair.frag";

fn module(name: &str) -> Vec<u8> {
    find_modules(&workspace_root().join(format!("tests/wgpu/{name}.spvasm"))).unwrap()[0].bytes().unwrap()
}

fn for_wgpu(features: &[Feature], bindings: Option<Value>) -> Options {
    let mut options = Options::default();
    options.target = Target::Wgpu;
    options.features.extend(features);
    let layout = bindings.map(|bindings| json!({ "sets": [{ "set": 0, "bindings": bindings }] }));
    options.layout = layout.map(|layout| serde_json::from_value(layout).unwrap());
    options
}

fn with_derived_layout(names: &[&str], mut options: Options) -> Options {
    let binaries: Vec<_> = names.iter().map(|name| module(name)).collect();
    let modules: Vec<_> = names.iter().zip(&binaries).map(|(&name, bytes)| (name, &bytes[..])).collect();
    options.layout = Some(derive_layout(&modules, &options).unwrap());
    options
}

fn reflect(name: &str, options: &Options) -> Result<Reflection, Error> {
    let translation = translate(&module(name), options)?;
    validate_with(&translation.wgsl, &translation.reflection.features).unwrap();
    Ok(translation.reflection)
}

/// Each binding array as `ORIGIN in GROUP: COUNT × LAYOUT`.
fn arrays(reflection: &Reflection) -> Vec<String> {
    let described = reflection.bindings.iter().filter_map(|binding| {
        Some(format!(
            "{} in {}: {} × {}",
            binding.origin, binding.group, binding.layout.count?, binding.layout.resource
        ))
    });
    described.collect()
}

fn maps(count: u32) -> [String; 2] {
    [format!("0:1 in 4: {count} × a 2d float texture"), format!("0:1.sampler in 4: {count} × a filtering sampler")]
}

#[test]
fn stages_apart_and_a_pair_take_the_longer_array() {
    let options = for_wgpu(&[Feature::TextureBindingArray], None);
    let [vertex, fragment] = [VERTEX, FRAGMENT].map(|name| reflect(name, &options).unwrap());
    for stages in [[&vertex, &fragment], [&fragment, &vertex]] {
        let pipeline = describe_pipeline(stages).unwrap();
        assert_eq!(pipeline.groups[4].entries[0].count, Some(5));
        assert_eq!(pipeline.limits["maxBindingArrayElementsPerShaderStage"], 10);
    }
    let (vertex, _) = translate_pair(&module(VERTEX), &module(FRAGMENT), &options).unwrap();
    assert_eq!(arrays(&vertex.reflection), maps(5)[..1]);
}

#[test]
fn a_pipeline_that_wgpu_would_reject_is_an_error() {
    let fragment = reflect(FRAGMENT, &for_wgpu(&[Feature::TextureBindingArray], None)).unwrap();
    let mut moved = for_wgpu(&[], None);
    moved.remap.insert("0:0".parse().unwrap(), Slot { group: 4, binding: 0 });
    let vertex = reflect(VERTEX, &moved);
    let error = describe_pipeline([&vertex.unwrap(), &fragment]).unwrap_err().to_string();
    assert!(error.starts_with("group 4 has the binding array 0:1, so it cannot have"), "{error}");
}

#[test]
fn the_length_in_a_layout_decides_for_every_module() {
    let given = json!([{ "binding": 1, "type": "combined-image-sampler", "stages": [], "count": 500_000 }]);
    let options = with_derived_layout(&[VERTEX, FRAGMENT], for_wgpu(&[], Some(given)));
    assert_eq!(options.layout.as_ref().unwrap().sets[0].bindings.len(), 2);
    for name in [VERTEX, FRAGMENT] {
        let reflection = reflect(name, &options).unwrap();
        assert_eq!(arrays(&reflection), maps(500_000));
        assert_eq!(reflection.limits["maxBindingArraySamplerElementsPerShaderStage"], 500_000);
    }
}

#[test]
fn an_array_in_several_runs_keeps_its_bindings_and_a_short_one_is_an_error() {
    let run = |first, count| json!({ "binding": 1, "type": "combined-image-sampler", "stages": ["fragment"], "firstElement": first, "count": count });
    let with = |runs| reflect(FRAGMENT, &for_wgpu(&[Feature::TextureBindingArray], Some(runs)));
    assert_eq!(arrays(&with(json!([run(0, 6)])).unwrap()), maps(6));
    assert!(arrays(&with(json!([run(0, 2), run(2, 3)])).unwrap()).is_empty());
    let error = with(json!([run(0, 4)])).unwrap_err().to_string();
    assert!(error.contains("has 5 elements, and the layout has only 4"), "{error}");
}

#[test]
fn a_derived_layout_changes_no_array() {
    let features = [Feature::TextureBindingArray, Feature::BufferBindingArray, Feature::StorageResourceBindingArray];
    for name in ["array-buffers.comp", "array-compared.comp", "array-images.comp", "array-long.comp"] {
        let options = for_wgpu(&features, None);
        let alone = reflect(name, &options).unwrap();
        let shared = reflect(name, &with_derived_layout(&[name], options)).unwrap();
        assert_eq!((arrays(&shared), shared.features), (arrays(&alone), alone.features), "{name}");
    }
}

#[test]
fn a_long_table_of_uniform_buffers_is_storage_in_a_layout_too() {
    let given = json!([{ "binding": 1, "type": "uniform-buffer", "stages": ["compute"], "count": 2000 }]);
    let name = "array-long-uniform-buffers.comp";
    let reflection = reflect(name, &with_derived_layout(&[name], for_wgpu(&[], Some(given)))).unwrap();
    assert_eq!(arrays(&reflection), ["0:1 in 4: 2000 × a read-only-storage buffer"]);
}

#[test]
fn a_stage_that_declares_less_of_a_table_joins_the_array_of_its_partner() {
    let options = for_wgpu(&[], None);
    let [vertex, fragment] = ["array-part.vert", "array-part.frag"];
    let pair = translate_pair(&module(vertex), &module(fragment), &options).unwrap();
    let tables = ["a storage buffer", "a read-only-storage buffer", "a read-only-storage buffer"];
    let tables: Vec<_> = (0..).zip(tables).map(|(binding, kind)| format!("0:{binding} in 4: 1001 × {kind}")).collect();
    for stage in [pair.0, pair.1] {
        assert_eq!((arrays(&stage.reflection), stage.reflection.bindings.len()), (tables.clone(), 3));
    }

    let apart = [vertex, fragment].map(|name| reflect(name, &options).unwrap());
    let error = describe_pipeline(&apart).unwrap_err().to_string();
    assert!(error.starts_with("0:0[1] has a binding of its own and is in a binding array"), "{error}");
}

#[test]
fn modules_that_share_an_image_agree_on_where_its_atomics_are() {
    let first_binding = |names: [&str; 2]| {
        let mut options = for_wgpu(&[Feature::TextureAtomic], None);
        // The other images of these modules have nothing in common.
        for (name, binding) in [("heights", 11), ("line", 12)] {
            options.remap.insert(name.parse().unwrap(), Slot { group: 0, binding });
        }
        let options = with_derived_layout(&names, options);
        names.map(|name| reflect(name, &options).unwrap().bindings[0].layout.resource.to_string())
    };
    let with_reader = first_binding(["texture-atomics.comp", "texture-atomics-reader.comp"]);
    assert_eq!(with_reader, ["a 2d atomic r32uint storage texture"; 2]);
    let with_results = first_binding(["texture-atomics.comp", "texture-atomics-in-buffers.comp"]);
    assert_eq!(with_results, ["a storage buffer"; 2]);
}
