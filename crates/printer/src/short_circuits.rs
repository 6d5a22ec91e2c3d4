//! Prints an `if` that only finds the value of a bool as `&&` or `||`.
//!
//! ```text
//! var t: bool;  if a() { t = true; } else { t = b(); }  if t { ... }          if a() || b() { ... }
//! ```
//!
//! The optimizer makes these operators itself if the right side only reads. A call must stay under its `if` until here,
//! where no pass can move it any more.

use crate::inlining::Inlining;
use spv2wgsl_ir::{Module, Op, Type, Value};

#[derive(Clone, Copy)]
pub(crate) struct ShortCircuit {
    pub op: Op,
    pub left: Value,
    pub right: Value,
}

impl ShortCircuit {
    /// What `branch` gives `variable`, if its arms have no other statements.
    pub fn of(module: &Module, inlining: &Inlining, variable: Value, branch: Value) -> Option<Self> {
        if module.pointee(variable) != Type::BOOL || module[variable].has_args() || module.op(branch) != Op::If {
            return None;
        }
        let control = module[branch].control();
        let stored = |arm| match *inlining.statements(module[control].region(arm)) {
            [store, exit] if (module.op(exit), module[exit].control()) == (Op::Exit, control) => {
                let is_it = module.op(store) == Op::Store && module[store].first() == variable;
                is_it.then(|| module[store].second())
            }
            _ => None,
        };
        let (left, if_true, if_false) = (module[branch].first(), stored(0)?, stored(1)?);
        let (op, arm, right) = match (module.bits(if_true), module.bits(if_false)) {
            (Some(1), _) => (Op::OrElse, 1, if_false),
            (_, Some(0)) => (Op::AndThen, 0, if_true),
            _ => return None,
        };
        // A declaration cannot mention its own variable.
        let mut mentions = 0;
        module.visit(module[control].region(arm), &mut |_, inst| {
            mentions += module.operands(inst).iter().filter(|&&operand| operand == variable).count();
        });
        (mentions == 1).then_some(Self { op, left, right })
    }
}
