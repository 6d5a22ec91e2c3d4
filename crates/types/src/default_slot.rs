//! The number that a resource gets unless something moves it.
//!
//! A descriptor keeps its number. What we add gets one that depends only on the descriptor and element it derives
//! from, so that shaders translated apart agree; `docs/bindings.md` has the table.

use crate::{ResourceKey, Role, Slot};
use std::ops::Range;

/// The highest number that WebGPU's default `maxBindingsPerBindGroup` of 1000 allows.
const PUSH_CONSTANTS: u32 = 999;
const DRAW_PARAMETERS: u32 = 998;
const CONSTANT_SAMPLERS: u32 = 986;
/// That of the first buffer for device addresses. The others count down, into the last numbers of `ELEMENTS`.
const ADDRESS_BUFFERS: u32 = 447;
/// Samplers lie this far above their textures.
const SAMPLERS: u32 = 500;
/// The second view of a texture or sampler that is used both with and without comparison.
const SECOND_VIEWS: Range<u32> = 450..486;
/// Between `ELEMENTS` and `SECOND_VIEWS`.
const VIEWPORT: u32 = 449;
/// The second copy of a sampler that is used both with and without filtering.
const NON_FILTERING: Range<u32> = 486..500;
/// The elements of descriptor arrays, after the first. Each binding has room for `ELEMENTS_PER_BINDING` before they run
/// into those of the next.
const ELEMENTS: Range<u32> = 48..448;
const ELEMENTS_PER_BINDING: u32 = 32;

impl ResourceKey {
    /// The group and binding that it gets unless options or the limits of the target move it. A name has none.
    pub fn default_slot(self) -> Option<Slot> {
        let (group, binding) = match self {
            Self::Descriptor { set, binding, element, role } => (set, of_role(of_element(binding, element), role)),
            Self::ConstantSampler { address, filter, comparison } => {
                (0, CONSTANT_SAMPLERS + 4 * address as u32 + 2 * filter as u32 + u32::from(comparison))
            }
            Self::AddressBuffer(number) => (0, ADDRESS_BUFFERS.checked_sub(number)?),
            Self::DrawParameters => (0, DRAW_PARAMETERS),
            Self::Viewport => (0, VIEWPORT),
            Self::PushConstants => (0, PUSH_CONSTANTS),
            Self::Named { .. } => return None,
        };
        Some(Slot { group, binding })
    }
}

fn of_element(binding: u32, element: u32) -> u32 {
    match element {
        0 => binding,
        _ => wrap_into(ELEMENTS, binding.wrapping_mul(ELEMENTS_PER_BINDING).wrapping_add(element)),
    }
}

/// `own` is the number of the element itself.
fn of_role(own: u32, role: Role) -> u32 {
    match role {
        Role::Resource => own,
        Role::Depth => wrap_into(SECOND_VIEWS, own),
        // A texel buffer has no sampler.
        Role::Sampler | Role::Size => SAMPLERS + own % SECOND_VIEWS.start,
        Role::Comparison => SAMPLERS + wrap_into(SECOND_VIEWS, own),
        Role::NonFiltering => wrap_into(NON_FILTERING, own),
    }
}

fn wrap_into(range: Range<u32>, number: u32) -> u32 {
    range.start + number % (range.end - range.start)
}
