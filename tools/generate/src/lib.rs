//! Test programs, as SPIR-V assembly, for running on Vulkan and on WebGPU and comparing the two.
//!
//! Every program is valid for Vulkan and has one defined result, so any difference is a fault. A compute program is
//! dispatched as one workgroup. A comment in the assembly says which words each check writes.

#[macro_use]
mod module;

mod control_flow;
mod expressions;
mod features;
mod instructions;
mod layout;
mod names;
mod results;
mod shrink;
mod textures;
mod ty;

use shrink::Model;
use std::ops::Range;

pub use features::features;
pub use instructions::instructions;
pub use textures::textures;

/// In [`Program::buffers`], the bindings from this one on stand for the buffers that device addresses lead into.
pub const FIRST_ADDRESS_BUFFER: u32 = 1 << 16;

/// A module with one entry point, `main`, or a vertex and a fragment shader of that name, and the buffers to run it on.
#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    /// Unique, and fit to be a file name.
    pub name: String,
    /// SPIR-V assembly with a `; Version:` line, and a `; flags:` line if it needs options.
    pub assembly: String,
    /// The binding in set 0 and the initial words of each buffer. Other resources may hold anything.
    pub buffers: Vec<(u32, Vec<u32>)>,
    /// The words that hold floats. Every other word compares exactly.
    pub floats: Vec<FloatRange>,
    /// The words of binding 0 after a run, if Vulkan cannot be trusted to give them.
    pub expected: Option<Vec<u32>>,
    /// What Vulkan runs in its place, if no driver takes the program itself. It has the same resources and results.
    pub equivalent: Option<String>,
}

/// Words of a buffer that hold 32-bit floats.
#[derive(Clone, Debug, PartialEq)]
pub struct FloatRange {
    /// The buffer's binding in set 0.
    pub binding: u32,
    /// Word indices.
    pub words: Range<usize>,
    /// The allowed difference: absolute for magnitudes below 1, relative above.
    pub tolerance: f32,
}

/// A family of random programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Structured control flow with phis, variables and calls.
    ControlFlow,
    /// Buffer types with any legal offsets, strides and majorness.
    Layout,
    /// GLSL-like functions whose expressions have side effects, in the shapes that glslang gives them.
    Expressions,
}

impl Kind {
    /// Every family.
    pub const ALL: [Self; 3] = [Self::ControlFlow, Self::Layout, Self::Expressions];
}

/// The program that `seed` stands for.
pub fn random(kind: Kind, seed: u64) -> Program {
    match kind {
        Kind::ControlFlow => control_flow::Tree::random(seed).program(),
        Kind::Layout => layout::Tree::random(seed).program(),
        Kind::Expressions => expressions::Tree::random(seed).program(),
    }
}

/// Simplifies `random(kind, seed)` until no single step leaves a program that `still_fails`.
pub fn shrink(kind: Kind, seed: u64, still_fails: &mut dyn FnMut(&Program) -> bool) -> Program {
    match kind {
        Kind::ControlFlow => shrink::minimize(control_flow::Tree::random(seed), still_fails),
        Kind::Layout => shrink::minimize(layout::Tree::random(seed), still_fails),
        Kind::Expressions => shrink::minimize(expressions::Tree::random(seed), still_fails),
    }
}

fn pick<T: Copy>(rng: &mut fastrand::Rng, choices: &[T]) -> T {
    choices[rng.u32(..choices.len() as u32) as usize]
}
