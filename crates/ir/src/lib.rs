//! The intermediate representation: structured SSA in arenas.
//!
//! A [`Module`] owns everything, and hands out `u32` handles. Every [`Value`] is one [`Inst`]; those that execute are
//! listed, in order, in a [`Region`]. A value may be used wherever its definition dominates, inside its region or not.
//!
//! A [`Builder`] changes a module, [`analysis`] answers questions about one, [`Traits`] names what a module still has
//! that WGSL lacks, and [`verify`] checks all of that.

#[macro_use]
mod named_enum;

pub mod analysis;
mod arena;
mod builder;
mod constant;
mod error;
mod fold;
mod image;
mod immediate;
mod inst;
mod interface;
pub mod limits;
mod module;
mod ops;
mod resource;
pub mod text;
pub mod traits;
mod types;
mod verify;

pub use arena::{
    Arena, Control, Function, Global, Handle, List, Name, Region, ResourceId, StructId, Table, Type, Value,
};
pub use builder::{Builder, Edit, Rewriter, Rule, rewrite, rewrite_region, rewrite_with, rule};
pub use error::{Result, internal, limit, lossy, malformed, unsupported};
pub use fold::fold;
pub use image::{Dim, Image, ImageFlags, ImageOperands, Texture, TextureClass};
pub use immediate::{BarrierFlags, ConstantSampler, Immediate, Scan, Span, Swizzle};
pub use inst::{Inst, Values};
pub use interface::{Attributes, Decorations, EntryPoint, GlobalData, MemoryFlags, Override};
pub use module::{ControlData, FunctionData, Module, RegionData};
pub use ops::{Effect, Family, Op, OpSet, Precedence, Sign, Spelling, check};
pub use resource::{Descriptor, Resource, ResourceKind, SamplerRole, TextureSource};
pub use traits::Traits;
pub use types::{
    Array, Class, Contains, Layout, MatrixLayout, Member, Scalar, Space, Struct, TypeKind, Types, write_float,
};
pub use verify::verify;
