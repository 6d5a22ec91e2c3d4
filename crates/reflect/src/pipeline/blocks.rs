//! Joins what two stages declare of one buffer. Each often declares only the members that it reads.

use crate::members;
use spv2wgsl_types::Block;

/// Where both have a member of one name and offset, that of the larger block stays.
pub(super) fn join(known: &mut Option<Block>, new: Option<Block>) {
    let Some(mut other) = new else { return };
    let Some(block) = known else { return *known = Some(other) };
    if other.size > block.size {
        std::mem::swap(block, &mut other);
    }
    members::join(&mut block.members, other.members);
}
