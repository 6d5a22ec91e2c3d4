//! Passes a variable itself where glslang passes a copy of it for an `inout` or `out` parameter.
//!
//! ```text
//! store %param, (load %x); call f, %param; store %x, (load %param)          call f, %x
//! ```
//!
//! This only redirects the call and the load after it. What is left does nothing, and the optimizer removes it.

use super::PointerUse;
use crate::common::naming::is_anonymous;
use spv2wgsl_ir::{Effect, Module, Op, Region, Table, Value};

/// How many instructions from the call a copy is looked for.
const WINDOW: usize = 64;

pub(super) fn bypass(module: &mut Module, usage: &Table<Value, PointerUse>) {
    for index in 0..module.call_order.len() {
        in_region(module, module[module.call_order[index]].body, usage);
    }
}

fn in_region(module: &mut Module, region: Region, usage: &Table<Value, PointerUse>) {
    let insts = std::mem::take(&mut module[region].insts);
    for (at, &value) in insts.iter().enumerate() {
        if module.op(value).is_construct() {
            module[module[value].control()].regions().for_each(|inner| in_region(module, inner, usage));
        } else if module.op(value) == Op::Call {
            let call = Call { before: &insts[..at], value, after: &insts[at + 1..], usage };
            (0..module.args(value).len()).for_each(|index| call.bypass(module, index));
        }
    }
    module[region].insts = insts;
}

struct Call<'a> {
    before: &'a [Value],
    value: Value,
    after: &'a [Value],
    usage: &'a Table<Value, PointerUse>,
}

impl Call<'_> {
    fn bypass(&self, module: &mut Module, index: usize) {
        let (copy, parameter) = (module.arg(self.value, index), module.params(module[self.value].callee())[index]);
        if module.op(copy) != Op::Var || !is_anonymous(module, copy) {
            return;
        }
        match self.copied_out(module, copy).filter(|&store| self.starts_alike(module, copy, parameter, store)) {
            Some(store) => {
                let (variable, load) = (module[store].first(), module[store].second());
                module.set_arg(self.value, index, variable);
                module.set_arg(load, 0, variable);
            }
            None => module[copy].name = module[parameter].name.or(module[copy].name),
        }
    }

    /// The store of the copy to a whole variable that nothing has touched from the call on.
    fn copied_out(&self, module: &Module, copy: Value) -> Option<Value> {
        let is_it = |&store: &Value| module.op(store) == Op::Store && loads(module, module[store].second(), copy);
        let mut after = straight(module, self.after.iter());
        let store = after.clone().find(is_it)?;
        let variable = module[store].first();
        let is_whole = matches!(module.op(variable), Op::Var | Op::Parameter) && variable != copy;
        let is_loaded_after = after.clone().any(|value| value == module[store].second());
        let is_untouched = !touches(module, self.value, variable)
            && after.find(|&value| touches(module, value, variable)) == Some(store);
        (is_whole && is_loaded_after && is_untouched).then_some(store)
    }

    /// Whether the callee cannot tell the copy from the variable that `store` assigns, and nothing else uses the copy.
    fn starts_alike(&self, module: &Module, copy: Value, parameter: Value, store: Value) -> bool {
        let variable = module[store].first();
        match self.usage[copy].uses {
            // The call, and the load after it. Either the callee does not look at it, or neither has been given a value.
            2 => {
                self.usage[parameter].overwritten_by.is_some()
                    || module.op(variable) == Op::Var && self.usage[variable].overwritten_by == store
            }
            // Those, and the store before it.
            3 => {
                let mut before = straight(module, self.before.iter().rev());
                let copied_in = before.clone().find(|&value| touches(module, value, copy));
                let load = copied_in.filter(|&store| module.op(store) == Op::Store).map(|store| module[store].second());
                let writes =
                    |value: Value| module.op(value).effect() == Effect::Write && touches(module, value, variable);
                load.is_some_and(|load| {
                    loads(module, load, variable) && before.find(|&value| value == load || writes(value)) == Some(load)
                })
            }
            _ => false,
        }
    }
}

/// The instructions up to the first construct.
fn straight<'a>(
    module: &Module,
    insts: impl Iterator<Item = &'a Value> + Clone,
) -> impl Iterator<Item = Value> + Clone {
    insts.take(WINDOW).copied().take_while(|&value| !module.op(value).is_construct())
}

fn loads(module: &Module, value: Value, variable: Value) -> bool {
    module.op(value) == Op::Load && module[value].first() == variable
}

fn touches(module: &Module, value: Value, variable: Value) -> bool {
    module.args(value).iter().any(|&arg| module.root_of(arg) == variable)
}
