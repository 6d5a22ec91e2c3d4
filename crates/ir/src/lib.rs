//! The intermediate representation: structured SSA in arenas.
//!
//! A [`Module`] owns everything, and hands out `u32` handles. Every [`Value`] is one [`Inst`]; those that execute are
//! listed, in order, in a [`Region`]. A value may be used wherever its definition dominates, inside its region or not.
//!
//! A [`Builder`] changes a module, [`analysis`] answers questions about one, [`Traits`] names what a module still has
//! that WGSL lacks, and [`verify`] checks that a module is well formed and has only the traits that it may.
//! `docs/ir.md` has an example.
//!
//! Words that all the crates use:
//!
//! - A *construct* is an `if`, `switch`, `loop` or `block`. A *jump* is a terminator that names one.
//! - The *root* is the region for what is computed at module scope. The root of a pointer is what its chain of accesses
//!   starts from.
//! - A *lane* is a component of a vector. In code about subgroups, it is also an invocation's index in its subgroup.
//! - A *part* is a lane, column, element or member of a composite.
//! - A *handle* is an index into an arena. In code about images, it is an image, texture or sampler, as in WGSL.
//! - A *refusal* is an error for a valid module that WebGPU cannot run.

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
mod rays;
mod resource;
pub mod text;
pub mod traits;
mod types;
mod verify;

pub use arena::{
    Arena, Control, Function, Global, Handle, List, Name, Region, ResourceId, StructId, Table, Type, Value,
};
pub use builder::{Builder, Edit, Rewriter, Rule, rewrite, rewrite_region, rewrite_with, rule};
pub use error::{Result, inexact, internal, limit, lossy, malformed, question, unsupported, untranslated};
pub use fold::fold;
pub use image::{Dim, Image, ImageFlags, ImageOperands, Texture, TextureClass};
pub use immediate::{BarrierFlags, ConstantSampler, Immediate, Scan, Span, Swizzle};
pub use inst::{Inst, Values};
pub use interface::{
    Attributes, Decorations, DerivativeGroup, EntryPoint, GlobalData, MemoryFlags, MeshShape, Override,
};
pub use module::{ControlData, FunctionData, Module, RegionData};
pub use ops::{Effect, Family, Op, OpSet, Precedence, Sign, Spelling, check};
pub use rays::{RayStruct, RayType};
pub use resource::{Descriptor, Resource, ResourceKind, SamplerRole, TextureSource};
pub use traits::Traits;
pub use types::{
    Array, Class, Contains, CooperativeMatrix, Layout, MatrixLayout, MatrixRole, Member, Scalar, Space, Struct,
    TypeKind, Types, write_float,
};
pub use verify::verify;
