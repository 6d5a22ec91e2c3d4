//! Random buffer layouts.
//!
//! Two buffers hold the same members under different layouts. Operations read both, and write and copy to the second.
//! Binding 0 supplies run-time indices, and takes a hash of each value read.

mod access;
mod grow;
mod place;
mod route;

use crate::Program;
use crate::shrink::{Cursor, Model, Simplify};
use crate::ty::{Type, U32};
use route::Route;

#[derive(Clone)]
pub struct Tree {
    seed: u64,
    source_is_uniform: bool,
    route: Route,
    /// For the source buffer and for the target buffer, as are all pairs here.
    rules: [Rules; 2],
    members: Vec<Member>,
    /// If the last member is an array, it has no fixed length in a storage buffer.
    runtime_array: bool,
    operations: Vec<Operation>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Rules {
    Std140,
    Std430,
    /// Std430, but a vector member needs only its component's alignment, unless it would straddle 16 bytes.
    Relaxed,
    Scalar,
}

#[derive(Clone)]
enum Data {
    Numbers(Type),
    /// `slack` is what the stride exceeds its minimum by, in units of the alignment.
    Array {
        element: Box<Data>,
        length: u32,
        slack: [u32; 2],
    },
    Struct(Vec<Member>),
}

#[derive(Clone)]
struct Member {
    data: Data,
    placement: [Placement; 2],
}

/// The choices that the rules leave open. The default packs tightly, in order.
#[derive(Clone, Copy, Default, PartialEq)]
struct Placement {
    /// Members are placed in the order of this key.
    order: u32,
    /// Space before the member, in units of its alignment.
    gap: u32,
    row_major: bool,
    matrix_slack: u32,
}

#[derive(Clone)]
struct Operation {
    action: Action,
    /// Leads from the buffer to the part acted on. Steps past a scalar are ignored.
    path: Vec<Step>,
}

#[derive(Clone, Copy)]
struct Step {
    /// Taken modulo the number of parts.
    choice: u32,
    dynamic: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    ReadSource,
    ReadTarget,
    Write,
    /// From the source to the target, by a load and a store.
    Copy,
    /// The same with `OpCopyMemory`, through a variable if the two types differ.
    CopyMemory,
    /// Within the target, from the next element of each array on the path.
    Shift,
    /// An atomic addition, where the path ends at a 32-bit integer; else a write.
    Atomic,
}

impl Model for Tree {
    fn random(seed: u64) -> Self {
        grow::tree(seed)
    }

    fn program(&self) -> Program {
        access::program(self)
    }
}

impl Simplify for Tree {
    fn simplify(&mut self, cursor: &mut Cursor) -> bool {
        cursor.remove(&mut self.operations, 1)
            || self.members.simplify(cursor)
            || cursor.reset(&mut self.runtime_array)
            || cursor.reset(&mut self.route)
            || cursor.reset(&mut self.source_is_uniform)
            || self.operations.iter_mut().flat_map(|o| &mut o.path).any(|step| cursor.reset(&mut step.dynamic))
    }
}

impl Simplify for Vec<Member> {
    fn simplify(&mut self, cursor: &mut Cursor) -> bool {
        cursor.remove(self, 1)
            || self.iter_mut().any(|member| {
                member.data.simplify(cursor) || member.placement.iter_mut().any(|placement| cursor.reset(placement))
            })
    }
}

impl Simplify for Data {
    fn simplify(&mut self, cursor: &mut Cursor) -> bool {
        let first_part = match self {
            Self::Numbers(ty) => return *ty != U32.lanes(1) && cursor.replace(ty, U32.lanes(1)),
            Self::Array { element, .. } => (**element).clone(),
            Self::Struct(members) => members[0].data.clone(),
        };
        cursor.replace(self, first_part)
            || match self {
                Self::Numbers(_) => false,
                Self::Array { element, slack, .. } => cursor.reset(slack) || element.simplify(cursor),
                Self::Struct(members) => members.simplify(cursor),
            }
    }
}
