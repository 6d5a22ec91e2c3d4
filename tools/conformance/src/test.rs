//! A module or a pair of modules to check, with whatever its suite fixes of its inputs and results.

use crate::compare::FloatSpan;
use crate::job::Bytes;
use crate::place::Place;
use spirv::Op;
use spv2wgsl::{ConstantValue, Options};
use std::collections::BTreeMap;

pub type Buffers = BTreeMap<Place, Bytes>;

/// Given the storage buffers after a run, lists what is wrong with them.
pub type Expectation<'a> = &'a dyn Fn(&Buffers) -> Vec<String>;

#[derive(Default)]
pub struct Test<'a> {
    pub name: &'a str,
    /// One module, or a vertex and a fragment shader that are translated and drawn together.
    pub modules: Vec<Bytes>,
    pub options: Options,
    /// Buffers that are given, not seeded.
    pub buffers: Buffers,
    pub push_constants: Option<Bytes>,
    /// Where buffers hold floats, if their types are not to say.
    pub floats: Option<BTreeMap<Place, Vec<FloatSpan>>>,
    /// Values for the pipeline to set. If given, every other specialization constant keeps its default.
    pub constants: Option<BTreeMap<String, ConstantValue>>,
    /// The workgroups to dispatch, if not one.
    pub workgroups: Option<[u32; 3]>,
    pub expectation: Option<Expectation<'a>>,
    /// Results that meet the expectation need not match Vulkan's: it has tolerances of its own, or Vulkan is wrong.
    pub expectation_suffices: bool,
    /// It was written to have one right result, so no difference is put down to an undefined operation.
    pub is_defined: bool,
    /// The WGSL may use something that naga has yet to implement.
    pub wgpu_may_reject: bool,
    /// What the translator gets, if `modules` only stands in for that on Vulkan.
    pub translated_instead: Option<Bytes>,
    /// To test the runner: the translator gets the second opcode wherever a module has the first.
    pub planted_fault: Option<(Op, Op)>,
}
