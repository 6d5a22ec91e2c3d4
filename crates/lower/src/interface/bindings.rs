//! Gives each resource its group and binding.
//!
//! A descriptor keeps its number. What we add gets one that depends only on the descriptor and
//! element it derives from, so that shaders translated apart agree; `docs/bindings.md` has the table.

use crate::Context;
use smallvec::SmallVec;
use spv2wgsl_ir::{
    Builder, Descriptor, Global, Module, ResourceKind, Result, SamplerRole, Space, TextureSource, limit,
};
use spv2wgsl_types::{Error, ErrorKind, Setting, Slot};

/// The highest number that WebGPU's default `maxBindingsPerBindGroup` of 1000 allows.
const PUSH_CONSTANTS: u32 = 999;
const DRAW_PARAMETERS: u32 = 998;
const CONSTANT_SAMPLERS: u32 = 986;
/// Samplers lie this far above their textures.
const SAMPLERS: u32 = 500;
/// The second view of a texture or sampler that is used both with and without comparison.
const SECOND_VIEWS: std::ops::Range<u32> = 450..486;
/// The second copy of a sampler that is used both with and without filtering.
const NON_FILTERING: std::ops::Range<u32> = 486..500;
/// The elements of descriptor arrays, after the first. Each binding has room for `ELEMENTS_PER_BINDING` before they run
/// into those of the next.
const ELEMENTS: std::ops::Range<u32> = 48..448;
const ELEMENTS_PER_BINDING: u32 = 32;

fn wrap_into(range: std::ops::Range<u32>, number: u32) -> u32 {
    range.start + number % (range.end - range.start)
}

/// The number of a descriptor itself, from which those of its other bindings derive.
fn own_number(Descriptor { binding, element, .. }: Descriptor) -> u32 {
    match element {
        0 => binding,
        _ => wrap_into(ELEMENTS, binding.wrapping_mul(ELEMENTS_PER_BINDING).wrapping_add(element)),
    }
}

fn default_slot(kind: ResourceKind) -> Slot {
    let (group, binding) = match kind {
        ResourceKind::Buffer { descriptor, .. } => (descriptor.set, own_number(descriptor)),
        ResourceKind::Texture(TextureSource { descriptor, is_depth_view, .. }) => {
            let own = own_number(descriptor);
            (descriptor.set, if is_depth_view { wrap_into(SECOND_VIEWS, own) } else { own })
        }
        ResourceKind::Sampler { descriptor, role } => {
            let own = own_number(descriptor);
            let number = match role {
                SamplerRole::Alone => own,
                SamplerRole::BesideImage => SAMPLERS + own % SECOND_VIEWS.start,
                SamplerRole::Comparison => SAMPLERS + wrap_into(SECOND_VIEWS, own),
                SamplerRole::NonFiltering => wrap_into(NON_FILTERING, own),
            };
            (descriptor.set, number)
        }
        ResourceKind::ConstantSampler { address, filter, comparison } => {
            (0, CONSTANT_SAMPLERS + 4 * address as u32 + 2 * filter as u32 + u32::from(comparison))
        }
        ResourceKind::DrawParameters { .. } => (0, DRAW_PARAMETERS),
        ResourceKind::PushConstants { .. } => (0, PUSH_CONSTANTS),
    };
    Slot { group, binding }
}

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    let uses = b.uses();
    for index in 0..b.entry_points.len() {
        let mut slots = SmallVec::<[(Slot, Global); 16]>::new();
        for global in uses.reach(b.entry_points[index].function).globals {
            let variable = b[global].value;
            let Some(resource) = b[global].resource.filter(|_| b.space(variable) != Some(Space::Immediate)) else {
                continue;
            };
            let kind = b[resource].kind;
            let slot = context.options.remap.get(&kind.key()).copied().unwrap_or_else(|| default_slot(kind));
            // WGSL attributes take an `i32`.
            if slot.group.max(slot.binding) > i32::MAX as u32 {
                return Err(limit("a set or binding number", i32::MAX as usize).at(b[variable].origin));
            }
            b[resource].slot = Some(slot);
            slots.push((slot, global));
        }
        slots.sort_unstable();
        for pair in slots.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
            b.refuse(collision(b, pair[0].0, pair[0].1, pair[1].1));
        }
    }
    Ok(())
}

fn collision(module: &Module, slot: Slot, first: Global, second: Global) -> Error {
    let [(first_name, first_key), (second_name, second_key)] = [first, second].map(|global| {
        let key = module.resource_of(global).map(|resource| resource.kind.key().to_string()).unwrap_or_default();
        (module.variable_label(module[global].value), key)
    });
    let Slot { group, binding } = slot;
    let message = format!(
        "{first_name} ({first_key}) and {second_name} ({second_key}) both need group {group}, binding {binding}"
    );
    let error = Error::new(ErrorKind::BindingCollision, message).at(module[module[second].value].origin);
    match module.resource_of(second).map(|resource| resource.kind.key()).filter(|_| first_key != second_key) {
        Some(key) => error.with_help("move one with `remap`").with_fix(|fix| _ = fix.remap.insert(key, Setting::Open)),
        None => error.with_help("give them different bindings"),
    }
}
