//! Gives each resource its group and binding.
//!
//! A descriptor keeps its number. What we add gets one that depends only on the descriptor and
//! element it derives from, so that shaders translated apart agree; `docs/bindings.md` has the table.

use crate::Context;
use spv2wgsl_ir::*;
use spv2wgsl_types::{Error, ErrorKind, ResourceKey, Role, Slot};

/// WebGPU's default `maxBindingsPerBindGroup` is 1000.
const PUSH_CONSTANTS: u32 = 999;
const DRAW_PARAMETERS: u32 = 998;
const CONSTANT_SAMPLERS: u32 = 986;
/// Samplers lie this far above their textures.
const SAMPLERS: u32 = 500;
/// The second view of a texture or sampler that is used both with and without comparison.
const SECOND_VIEWS: std::ops::Range<u32> = 450..486;
/// The second copy of a sampler that is used both with and without filtering.
const NON_FILTERING: std::ops::Range<u32> = 486..500;
/// The elements of arrays, with this many for each binding before they run into those of the next.
const ELEMENTS: std::ops::Range<u32> = 48..448;
const ELEMENTS_PER_BINDING: u32 = 32;

fn wrap_into(range: std::ops::Range<u32>, number: u32) -> u32 {
    range.start + number % (range.end - range.start)
}

fn default_slot(key: ResourceKey) -> Slot {
    let (group, binding) = match key {
        ResourceKey::Descriptor { set, binding, element, role } => {
            let own = match element {
                0 => binding,
                _ => wrap_into(ELEMENTS, binding.wrapping_mul(ELEMENTS_PER_BINDING).wrapping_add(element)),
            };
            let number = match role {
                Role::Sampler => SAMPLERS + own % SECOND_VIEWS.start,
                Role::Depth => wrap_into(SECOND_VIEWS, own),
                Role::Comparison => SAMPLERS + wrap_into(SECOND_VIEWS, own),
                Role::NonFiltering => wrap_into(NON_FILTERING, own),
                _ => own,
            };
            (set, number)
        }
        ResourceKey::ConstantSampler { address, filter, comparison } => {
            (0, CONSTANT_SAMPLERS + 4 * address as u32 + 2 * filter as u32 + u32::from(comparison))
        }
        ResourceKey::DrawParameters => (0, DRAW_PARAMETERS),
        _ => (0, PUSH_CONSTANTS),
    };
    Slot { group, binding }
}

pub fn run(module: &mut Module, context: Context<'_>) -> Result {
    for index in 0..module.entry_points.len() {
        let mut slots = smallvec::SmallVec::<[(Slot, Global); 16]>::new();
        for position in 0..module.entry_points[index].globals.len() {
            let global = module.entry_points[index].globals[position];
            let variable = module[global].value;
            let is_bound = module.space(variable) != Some(Space::Immediate);
            let Some(resource) = module[global].resource.as_mut().filter(|_| is_bound) else { continue };
            let slot = context.options.remap.get(&resource.key).copied().unwrap_or_else(|| default_slot(resource.key));
            resource.slot = Some(slot);
            slots.push((slot, global));
            // WGSL attributes take an `i32`.
            if slot.group.max(slot.binding) > i32::MAX as u32 {
                return Err(limit("a set or binding number", i32::MAX as usize).at(module[variable].origin));
            }
        }
        slots.sort_unstable();
        for pair in slots.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
            let error = collision(module, pair[0].0, pair[0].1, pair[1].1);
            module.refuse(error);
        }
    }
    Ok(())
}

fn collision(module: &Module, slot: Slot, first: Global, second: Global) -> Error {
    let [(first_name, first_key), (second_name, second_key)] = [first, second].map(|global| {
        let key = module[global].resource.map(|resource| resource.key.to_string()).unwrap_or_default();
        (module.variable_label(module[global].value), key)
    });
    let Slot { group, binding } = slot;
    let message = format!(
        "{first_name} ({first_key}) and {second_name} ({second_key}) both need group {group}, binding {binding}"
    );
    let help = if first_key == second_key {
        "give them different bindings".into()
    } else {
        format!("move one with --remap {second_key}=GROUP:BINDING")
    };
    Error::new(ErrorKind::BindingCollision, message).with_help(help).at(module[module[second].value].origin)
}
