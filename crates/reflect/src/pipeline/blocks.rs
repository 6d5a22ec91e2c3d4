//! Joins what two stages declare of one buffer. Each often declares only the members that it reads.

use spv2wgsl_types::Block;

/// Where both have a member of one name and offset, that of the larger block stays.
pub(super) fn join(known: &mut Option<Block>, new: Option<Block>) {
    let Some(mut other) = new else { return };
    let Some(block) = known else { return *known = Some(other) };
    if other.size > block.size {
        std::mem::swap(block, &mut other);
    }
    for member in other.members {
        let members = &mut block.members;
        if !members.iter().any(|known| known.offset == member.offset && known.name == member.name) {
            let place = members.iter().position(|known| known.offset > member.offset);
            members.insert(place.unwrap_or(members.len()), member);
        }
    }
}
