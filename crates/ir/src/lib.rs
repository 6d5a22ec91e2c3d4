//! The intermediate representation: structured SSA in arenas.
//!
//! A [`Module`] owns everything, and hands out `u32` handles. Every [`Value`] is one [`Inst`];
//! those that execute are listed, in order, in a [`Region`]. A value may be used anywhere after
//! its definition in that order, inside its region or not.

mod arena;
mod builder;
mod constant;
mod control_builder;
mod error;
mod fold;
mod image;
mod immediates;
mod influence;
mod inst;
mod interface;
pub mod limits;
mod module;
mod op;
mod op_set;
mod rewrite;
mod scalar;
mod sequence;
mod signature;
mod type_table;
mod types;
mod uses;
mod verify;

pub use arena::{Arena, Control, Function, Global, Handle, List, Name, Region, StructId, Table, Type, Value};
pub use builder::Builder;
pub use error::{Result, limit, lossy, malformed, unsupported};
pub use fold::fold;
pub use image::{Dim, Image, ImageFlags, ImageOperands, Texture, TextureClass};
pub use immediates::{BarrierFlags, GroupScan, Swizzle};
pub use influence::Influence;
pub use inst::{Inst, Values};
pub use interface::{Attributes, Decorations, EntryPoint, GlobalData, MemoryFlags, Override, Resource};
pub use module::{ControlData, FunctionData, Module, RegionData};
pub use op::{Effect, Op, Precedence, Sign, Spelling};
pub use op_set::OpSet;
pub use rewrite::{Edit, Rewriter, Rule, rewrite, rewrite_region, rewrite_with, rule};
pub use scalar::{Class, Scalar};
pub use sequence::Sequence;
pub use signature::check;
pub use type_table::Types;
pub use types::{Array, Contains, Layout, MatrixLayout, Member, Space, Struct, TypeKind};
pub use uses::{Reach, Uses};
pub use verify::verify;
