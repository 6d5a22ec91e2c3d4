//! Checks WGSL with naga, as far as wgpu takes it on the way to a pipeline.

use crate::Feature;
use naga::back::{self, hlsl, msl, spv};
use naga::proc::{BoundsCheckPolicies, BoundsCheckPolicy};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::{EntryPoint, Module};
use std::{error::Error, fmt, iter, panic};
use wgpu_types::{DownlevelFlags, Features};

/// What WebGPU offers, counting its optional features and none of wgpu's own.
const WEBGPU: Capabilities = Capabilities::IMMEDIATES
    .union(Capabilities::PRIMITIVE_INDEX)
    .union(Capabilities::CLIP_DISTANCES)
    .union(Capabilities::STORAGE_TEXTURE_16BIT_NORM_FORMATS)
    .union(Capabilities::MULTISAMPLED_SHADING)
    .union(Capabilities::DUAL_SOURCE_BLENDING)
    .union(Capabilities::CUBE_ARRAY_TEXTURES)
    .union(Capabilities::SUBGROUP)
    .union(Capabilities::SHADER_FLOAT16)
    .union(Capabilities::LINEAR_INTERPOLATION);

/// Why naga rejects some WGSL. The first line says what is wrong, and the rest where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidWgsl(String);

impl InvalidWgsl {
    fn new(error: &dyn Error, place: &str) -> Self {
        let root_cause = iter::successors(Some(error), |&error| error.source()).last().unwrap_or(error);
        Self(format!("{root_cause}\n{place}"))
    }
}

impl fmt::Display for InvalidWgsl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.trim_end())
    }
}

impl Error for InvalidWgsl {}

/// Checks WGSL with naga, for a device that has every feature of WebGPU.
///
/// After validation, each entry point has its overrides set to their defaults, and is compiled to SPIR-V, HLSL and
/// MSL, as wgpu does to create a pipeline. Those with no default get the least power of two that works. A language
/// is left out if wgpu lacks a feature of the module there. naga does not check uniformity or pointer aliasing, as
/// a browser does.
///
/// ```
/// assert!(spv2wgsl::validate("enable subgroups; fn f() -> u32 { return subgroupAdd(1u); }").is_ok());
/// let rows = "@compute @workgroup_size(8, 8) fn main(@builtin(subgroup_id) id: u32) {}";
/// assert!(spv2wgsl::validate(rows).is_err() && spv2wgsl::validate(&format!("enable subgroups; {rows}")).is_ok());
/// assert!(spv2wgsl::validate("fn f() -> u32 { return 1f; }").is_err());
/// assert!(spv2wgsl::validate("@id(0) override n: u32; @compute @workgroup_size(n / 32) fn main() {}").is_ok());
/// assert!(spv2wgsl::validate("override n = 0u; @compute @workgroup_size(n) fn main() {}").is_err());
/// ```
pub fn validate(wgsl: &str) -> Result<(), InvalidWgsl> {
    validate_with(wgsl, &[])
}

/// Like [`validate`], for a device that also has those of wgpu's own features that are among `features`. Pass the
/// reflection's.
///
/// ```
/// assert!(spv2wgsl::validate_with("fn f(x: u64) {}", &[spv2wgsl::Feature::ShaderInt64]).is_ok());
/// assert!(spv2wgsl::validate_with("fn f(x: u64) {}", &[spv2wgsl::Feature::ShaderF64]).is_err());
/// ```
pub fn validate_with(wgsl: &str, features: &[Feature]) -> Result<(), InvalidWgsl> {
    let known = features.iter().filter_map(|feature| feature.as_str().parse().ok());
    let features = known.fold(Features::empty(), Features::union);
    let capabilities = WEBGPU | wgpu_naga_bridge::features_to_naga_capabilities(features, DownlevelFlags::empty());
    // naga has subgroup operations, but neither their directives nor a way to set the size. Blanks keep every position.
    let (mut wgsl, is_for_browsers) = (wgsl.to_owned(), wgsl.contains("enable subgroups"));
    for (start, end) in [("enable subgroup", ';'), ("@subgroup_size(", ')')] {
        while let Some((at, length)) = wgsl.find(start).and_then(|at| Some((at, wgsl[at..].find(end)? + 1))) {
            wgsl.replace_range(at..at + length, &" ".repeat(length));
        }
    }
    panic::catch_unwind(|| check(&wgsl, capabilities, is_for_browsers))
        .unwrap_or_else(|_| Err(InvalidWgsl("naga panicked".into())))
}

/// naga has `subgroup_id` only in a workgroup of one row, which is no fault of WGSL that naga cannot read anyway.
fn keep_first_row(entry_point: &mut EntryPoint) {
    let subgroup_id = Some(naga::Binding::BuiltIn(naga::BuiltIn::SubgroupId));
    if entry_point.function.arguments.iter().any(|argument| argument.binding == subgroup_id) {
        entry_point.workgroup_size[1..].fill(1);
        entry_point.workgroup_size_overrides.iter_mut().for_each(|sizes| sizes[1..].fill(None));
    }
}

fn check(wgsl: &str, capabilities: Capabilities, is_for_browsers: bool) -> Result<(), InvalidWgsl> {
    let mut module =
        naga::front::wgsl::parse_str(wgsl).map_err(|error| InvalidWgsl::new(&error, &error.emit_to_string(wgsl)))?;
    module.entry_points.iter_mut().filter(|_| is_for_browsers).for_each(keep_first_row);
    let validate_for = |capabilities| Validator::new(ValidationFlags::all(), capabilities).validate(&module);
    let info =
        validate_for(capabilities).map_err(|error| InvalidWgsl::new(error.as_inner(), &error.emit_to_string(wgsl)))?;

    let back_ends: [(&str, Capabilities, BackEnd); 3] = [
        ("SPIR-V", spv::supported_capabilities(), write_spirv),
        // naga's HLSL has some of f64, and wgpu offers none there.
        ("HLSL", hlsl::supported_capabilities() - Capabilities::FLOAT64, write_hlsl),
        ("MSL", msl::supported_capabilities(), write_msl),
    ];
    let suits = |offered: Capabilities| offered.contains(capabilities) || validate_for(offered).is_ok();
    let back_ends: Vec<_> = back_ends.into_iter().filter(|&(_, offered, _)| suits(offered)).collect();
    for entry_point in &module.entry_points {
        let place = |step: &str| format!("while {step} for the entry point `{}`", entry_point.name);
        let with_value = |value: f64| {
            let without_default = module.overrides.iter().filter(|(_, constant)| constant.init.is_none());
            let constants =
                without_default.filter_map(|(_, constant)| Some((constant.id?.to_string(), value))).collect();
            let chosen = Some((entry_point.stage, &*entry_point.name));
            back::pipeline_constants::process_overrides(&module, &info, chosen, &constants)
        };
        let (module, info) = with_value(1.0)
            .or_else(|error| (1..=10).find_map(|power| with_value(2f64.powi(power)).ok()).ok_or(error))
            .map_err(|error| InvalidWgsl::new(&error, &place("setting the overrides")))?;
        for (language, _, write) in &back_ends {
            write(&module, &info, entry_point)
                .map_err(|error| InvalidWgsl::new(&*error, &place(&format!("writing {language}"))))?;
        }
    }
    Ok(())
}

/// Each has the options of a recent device. Bindings get made-up places, which no step here depends on.
type BackEnd = fn(&Module, &ModuleInfo, &EntryPoint) -> Result<(), Box<dyn Error>>;

fn bounds_checks() -> BoundsCheckPolicies {
    let policy = BoundsCheckPolicy::Restrict;
    BoundsCheckPolicies { index: policy, buffer: policy, image_load: policy, ..Default::default() }
}

fn write_spirv(module: &Module, info: &ModuleInfo, entry_point: &EntryPoint) -> Result<(), Box<dyn Error>> {
    let lang_version = if module.uses_mesh_shaders() { (1, 4) } else { (1, 3) };
    let options = spv::Options { lang_version, bounds_check_policies: bounds_checks(), ..Default::default() };
    let pipeline = spv::PipelineOptions { shader_stage: entry_point.stage, entry_point: entry_point.name.clone() };
    spv::write_vec(module, info, &options, Some(&pipeline))?;
    Ok(())
}

fn write_hlsl(module: &Module, info: &ModuleInfo, entry_point: &EntryPoint) -> Result<(), Box<dyn Error>> {
    let immediates_target = Some(hlsl::BindTarget::default());
    let options = hlsl::Options { shader_model: hlsl::ShaderModel::V6_6, immediates_target, ..Default::default() };
    let entry_point = Some((entry_point.stage, entry_point.name.clone()));
    let pipeline = hlsl::PipelineOptions { entry_point, ..Default::default() };
    let written = hlsl::Writer::new(String::new(), &options, &pipeline).write(module, info, None)?;
    Ok(written.entry_point_names.into_iter().try_for_each(|name| name.map(drop))?)
}

fn write_msl(module: &Module, info: &ModuleInfo, entry_point: &EntryPoint) -> Result<(), Box<dyn Error>> {
    let options = msl::Options { lang_version: (4, 0), bounds_check_policies: bounds_checks(), ..Default::default() };
    let entry_point = Some((entry_point.stage, entry_point.name.clone()));
    let pipeline = msl::PipelineOptions { entry_point, ..Default::default() };
    let (_, written) = msl::write_string(module, info, &options, &pipeline)?;
    Ok(written.entry_point_names.into_iter().try_for_each(|name| name.map(drop))?)
}

#[cfg(test)]
mod tests {
    use super::validate;

    #[test]
    fn takes_webgpu_and_nothing_more() {
        assert_eq!(validate("enable f16; fn f(x: f16) -> u32 { return pack2x16float(vec2(f32(x))); }"), Ok(()));
        assert!(validate("fn f(x: f64) {}").is_err());
        assert!(validate("fn f(").is_err());
    }

    #[test]
    fn sets_the_overrides_of_each_entry_point() {
        let wgsl = "override n = 0u;
            @compute @workgroup_size(1) fn first() {}
            @compute @workgroup_size(n) fn second() {}";
        let error = validate(wgsl).unwrap_err().to_string();
        assert!(error.ends_with("while setting the overrides for the entry point `second`"), "{error}");
    }
}
