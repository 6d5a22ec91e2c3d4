//! Pins the subgroup size that the options require, on each entry point that could tell one size from another.
//!
//! The others are left alone, so that they do not need a device with `subgroup-size-control`.

use crate::Context;
use crate::common::invalid_option;
use spv2wgsl_ir::{Builder, EntryPoint, Module, OpSet, Result, unsupported};
use spv2wgsl_types::{Builtin, Error, ErrorKind, Feature, Setting, Stage, Target};

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    let Some(size) = context.options.subgroup_size else { return Ok(()) };
    if !size.is_power_of_two() || !(4..=128).contains(&size) {
        return Err(invalid_option(format!("the subgroup size is {size}, and must be a power of two from 4 to 128"))
            .with_fix(|fix| fix.subgroup_size = Setting::Open));
    }
    let uses = b.uses();
    for index in 0..b.entry_points.len() {
        let entry = &b.entry_points[index];
        let has_builtin = entry.parameters.iter().filter_map(|input| input.builtin).any(Builtin::is_of_subgroups);
        if !has_builtin && !uses.of_entry_point(b, index).ops.has_any(OpSet::SUBGROUP) {
            continue;
        }
        match check(b, entry, size, context.options.target).map_err(|error| error.at(entry.origin)) {
            Ok(()) => b.entry_points[index].subgroup_size = Some(size),
            Err(error) => b.refuse(error),
        }
    }
    Ok(())
}

fn check(module: &Module, entry: &EntryPoint, size: u32, target: Target) -> Result {
    let width = entry.default_workgroup_size[0];
    if entry.stage != Stage::Compute {
        Err(unsupported(format_args!("a required subgroup size in a {} shader", entry.stage)))
    } else if !target.has(Feature::SubgroupSizeControl) {
        Err(Error::new(ErrorKind::Unsupported, format!("{target} has no equivalent of a required subgroup size")))
    } else if width.is_multiple_of(size) {
        Ok(())
    } else {
        let error = unsupported(format_args!("a required subgroup size of {size} in a workgroup that is {width} wide"))
            .with_help("the workgroup's X must be a multiple of the subgroup size");
        Err(match module.overrides.iter().find(|constant| constant.value == entry.workgroup_size[0]) {
            Some(constant) => error.with_fix(|fix| _ = fix.overrides.insert(constant.id.to_string(), Setting::Open)),
            None => error,
        })
    }
}
