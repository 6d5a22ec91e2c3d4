//! Fills the gap after a member of a stored struct.

use spv2wgsl_ir::{Member, Module, Space, Type, limits};
use std::ops::Range;

/// The most bytes that `@size` adds. naga's HLSL has a line for each word of them, so a longer gap becomes an array.
const MOST_BYTES: u32 = 1024;

/// Stretches `members`, the last of which has the bytes `last`, to `end`. Returns the alignment that this takes, or
/// `None` if `space` has no array that is long enough.
pub(super) fn pad(
    module: &mut Module,
    space: Space,
    members: &mut Vec<Member>,
    last: Range<u32>,
    end: u32,
) -> Option<u32> {
    if end - last.end <= MOST_BYTES {
        members.last_mut()?.size = end - last.start;
        return Some(1);
    }
    let (element, most) = match space {
        Space::Storage => (Type::U32, usize::MAX),
        Space::Uniform => (Type::VEC4U, limits::ARRAY_ELEMENTS),
        _ => return None,
    };
    let unit = module.types.layout(element).size;
    let bytes = end - last.end.next_multiple_of(unit);
    if end as usize > limits::TYPE_BYTES || (bytes / unit) as usize > most {
        return None;
    }
    let (ty, size) = (module.types.array(element, bytes / unit), if bytes.is_multiple_of(unit) { 0 } else { bytes });
    members.push(Member { name: module.add_name("padding"), ty, size, ..Member::default() });
    Some(unit)
}

/// How many members of 16 bits must end a gap that a narrow member follows.
///
/// In a uniform buffer, naga's HLSL skips only whole words, and starts a half or a vector of them at any even byte. In
/// any buffer, its MSL gives a `vec3f` 16 bytes unless a member follows at once.
pub(super) fn halves_before(space: Space, gap: Range<u32>) -> u32 {
    let mut rest = gap.clone();
    while rest.len() >= 2 && (!rest.end.is_multiple_of(4) || space == Space::Uniform && rest.len() == 2) {
        rest.end -= 2;
    }
    (gap.end - rest.end) / 2
}
