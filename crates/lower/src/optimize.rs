//! The optimizer, which only makes the output shorter. It changes no result, of floats or of anything else.
//!
//! ```text
//! %n = var; store %n, (dot %a, %b)            %n = dot %a, %b
//! %1 = add (load %n), -1f                     %1 = sub %n, 1f
//! %2 = mul %1, (dot %a, %b)                   %2 = mul %1, %n
//! ```
//!
//! One walk shows each instruction to the promotion of locals, to the rules that simplify, and to the search for an
//! earlier equal, in that order. Operands come before their users, so each step sees what the others have made of them.
//! A survey goes before the walk, and a sweep for what it left unused comes after.

pub(crate) mod arguments;
mod choices;
mod dead_code;
pub(crate) mod locals;
mod numbering;
mod privates;
mod simplify;
mod usage;

use crate::Context;
use crate::common::naming::named;
use numbering::Numbering;
use simplify::{LaneStores, conditions, loads, simplified, vectors};
use spv2wgsl_ir::{Builder, Edit, Effect, Inst, Op, Region, Result, Value};
use usage::Usage;

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    privates::localize(b)?;
    let mut optimizer =
        Optimizer { usage: Usage::prepare(b), numbering: Numbering::new(b), stores: LaneStores::default() };
    for index in 0..b.call_order.len() {
        optimizer.region(b, b[b.call_order[index]].body);
    }
    b.note_aliases_resolved();
    dead_code::sweep(b);
    b.check_budget()
}

struct Optimizer {
    usage: Usage,
    numbering: Numbering,
    stores: LaneStores,
}

impl Optimizer {
    fn region(&mut self, b: &mut Builder, region: Region) {
        let mark = self.numbering.mark();
        b.refill(region, |b, insts| {
            for &value in insts {
                if b.uses_alias(&b[value]) {
                    b.resolve_args(value);
                }
                b.origin = b[value].origin;
                let edit = if b.op(value).is_construct() { self.construct(b, value) } else { self.edit(b, value) };
                match edit {
                    Edit::Keep | Edit::Done => b.keep(value),
                    Edit::Replace(new) => self.replace(b, value, new),
                    Edit::Remove => {}
                }
            }
        });
        self.numbering.release(mark);
    }

    fn construct(&mut self, b: &mut Builder, value: Value) -> Edit {
        self.stores.interrupt();
        let control = b[b[value].control()];
        // The arms come first, so that nested conditions collapse from the inside.
        control.regions().for_each(|region| self.region(b, region));
        let may_collapse = control.op == Op::If && control.results.len() == 1;
        if may_collapse && conditions::collapse(b, value) { Edit::Remove } else { Edit::Keep }
    }

    fn edit(&mut self, b: &mut Builder, value: Value) -> Edit {
        let inst @ Inst { op, .. } = &b[value];
        if locals::is_promoted(b, inst, &self.usage) {
            return locals::promote(b, value, &mut self.usage);
        }
        match op.effect() {
            Effect::Pure => self.computation(b, value).map_or(Edit::Keep, Edit::Replace),
            Effect::Declares => Edit::Keep,
            _ if *op == Op::Load && b.space(inst.first()).is_some_and(|space| space.is_constant()) => {
                self.numbering.earlier(b, value, &self.usage).map_or(Edit::Keep, Edit::Replace)
            }
            _ if *op == Op::Store => self.store(b, value),
            _ => {
                self.stores.interrupt();
                Edit::Keep
            }
        }
    }

    fn computation(&mut self, b: &mut Builder, value: Value) -> Option<Value> {
        if b.op(value) == Op::Construct {
            vectors::join_lanes(b, value, &self.usage);
        }
        simplified(b, value).or_else(|| self.numbering.earlier(b, value, &self.usage))
    }

    fn store(&mut self, b: &mut Builder, value: Value) -> Edit {
        if loads::changes_nothing(b, value) {
            return Edit::Remove;
        }
        self.stores.join(b, value);
        Edit::Keep
    }

    fn replace(&mut self, b: &mut Builder, old: Value, new: Value) {
        let new = named(b, new, b[old].name);
        self.usage.redirect(old, new);
        b.alias(old, new);
    }
}
