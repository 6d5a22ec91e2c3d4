//! Replaces a function variable by the values that are stored in it, where every load can tell which that is, and drops
//! one that is never read.
//!
//! ```text
//! %n = var; store %n, %1; %2 = load %n; use %2          %n = (what %1 was); use %n
//! ```
//!
//! glslang gives every local a variable, and this makes them `let`s. It is a step of the optimizer. It also runs alone,
//! ahead of passes that must follow a value through variables: unoptimized HLSL keeps even textures in them.

use super::simplify::part_of;
use super::usage::Usage;
use crate::Context;
use crate::common::naming::named;
use spv2wgsl_ir::{Builder, Edit, Inst, Module, Op, Result, Rewriter, Space, Value, Values, rewrite_with};

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    let mut usage = Usage::prepare(b);
    rewrite_with(b, &mut usage)
}

impl Rewriter for Usage {
    fn wants(&self, module: &Module, inst: &Inst) -> bool {
        is_promoted(module, inst, self)
    }

    fn edit(&mut self, b: &mut Builder, value: Value) -> Result<Edit> {
        Ok(promote(b, value, self))
    }
}

/// Whether an instruction declares a variable, or follows, loads or stores a pointer into one that goes.
#[inline]
pub(super) fn is_promoted(module: &Module, inst: &Inst, usage: &Usage) -> bool {
    let goes = |root: Value| module.op(root) == Op::Var && !usage.variables[root].stays();
    match inst.op {
        Op::Access | Op::Load | Op::Store => {
            module.ty(inst.first()).points_into(Space::Function) && goes(module.root_of(inst.first()))
        }
        op => op == Op::Var,
    }
}

pub(super) fn promote(b: &mut Builder, value: Value, usage: &mut Usage) -> Edit {
    let inst = b[value];
    match inst.op {
        Op::Var if usage.variables[value].stays() => Edit::Keep,
        Op::Load => {
            let (root, path) = b.path_of(inst.first());
            Edit::Replace(path.iter().fold(usage.variables[root].value, |whole, &index| part_of(b, whole, index)))
        }
        Op::Store => {
            let (root, path) = b.path_of(inst.first());
            let variable = &mut usage.variables[root];
            if variable.read {
                let held = variable.value.get().filter(|_| !path.is_empty());
                let whole = with_part(b, held, root, &path, inst.second());
                variable.value = named(b, whole, b[root].name);
            }
            Edit::Remove
        }
        _ => Edit::Remove,
    }
}

/// What a variable holds once `part` is stored at `path`. Until its first store, its other parts may be anything.
fn with_part(b: &mut Builder, held: Option<Value>, variable: Value, path: &[Value], part: Value) -> Value {
    let Some((&index, inner)) = path.split_first() else { return part };
    let whole = held.unwrap_or_else(|| {
        let ty = b.pointee(variable);
        b.zero(ty)
    });
    let (ty, changed, count) = (b.ty(whole), b.index(index), b.types.part_count(b.ty(whole)));
    let rebuilt = |at: u32| {
        let index = b.u32(at);
        let old = part_of(b, whole, index);
        if Some(at) == changed { with_part(b, Some(old), variable, inner, part) } else { old }
    };
    let parts: Values = (0..count).map(rebuilt).collect();
    super::simplify::constructed(b, ty, &parts)
}
