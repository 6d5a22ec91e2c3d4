//! Which operands of a sample can only be zero, also where that comes through variables and calls.

use rustc_hash::FxHashSet;
use spv2wgsl_ir::analysis::Constancy;
use spv2wgsl_ir::{ImageOperands, Module, Op, OpSet, Value};

/// Few modules ask about an operand that is not a constant, so the search waits for the first such question.
#[derive(Default)]
pub(super) struct Zeros(Option<FxHashSet<Value>>);

impl Zeros {
    /// Whether each operand is absent or zero.
    pub fn are_all(&mut self, module: &Module, operands: &[Value]) -> bool {
        operands.iter().all(|&operand| match operand {
            Value::NONE => true,
            _ if module.is_constant(operand) => module.is_zero(operand),
            _ => self.0.get_or_insert_with(|| search(module)).contains(&operand),
        })
    }
}

fn search(module: &Module) -> FxHashSet<Value> {
    let (mut found, constancy) = (FxHashSet::default(), Constancy::of(module));
    module.walk_functions(&const { OpSet::of(&[Op::ImageSample]) }, |_, inst| {
        let ImageOperands { bias, lod, ddx, ddy, offset, min_lod, .. } =
            ImageOperands::from_args(module.operands(inst));
        let operands = [bias, lod, ddx, ddy, offset, min_lod].into_iter();
        found.extend(operands.filter(|&operand| operand.is_some() && constancy.is_among(operand, &[0.0])));
    });
    found
}
