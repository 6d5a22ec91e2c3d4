//! Finds the inputs and outputs that need no variable. An optimized shader has no variables of its own, so
//! `locals` then has no work.

use crate::locals;
use spv2wgsl_ir::*;

/// The variables that some of these accesses index at run time, which is costly on a value.
pub(super) fn indexed(module: &Module, accesses: &[Value]) -> Table<Global, bool> {
    let mut indexed = Table::default();
    for inst in accesses.iter().map(|&access| &module[access]) {
        if inst.op == Op::Access
            && inst.fixed_index().is_none()
            && let Some(global) = module.as_global(module.root_of(inst.first()))
        {
            indexed[global] = true;
        }
    }
    indexed
}

/// Rewrites a load whose operand is now the value that it pointed to: a whole input, or an access to a part of one.
pub(super) fn read_value(module: &mut Module, load: Value, is_whole: bool) {
    let operand = module[module[load].first()];
    if is_whole || operand.name.is_some() {
        module.set_op(load, Op::Let);
        module[load].name = Name::NONE;
    } else {
        module.set_op(load, Op::Access);
        module.set_args(load, &[operand.first(), operand.second()]);
        module[load].imm = operand.imm;
    }
}

/// The only one of these accesses that reaches an output, if it stores all of it directly in `body`.
pub(super) fn only_store(module: &Module, accesses: &[Value], output: Value, body: Region) -> Option<Value> {
    let mut uses = accesses.iter().copied().filter(|&access| module[access].first() == output);
    let store = uses.next().filter(|&only| uses.next().is_none() && module.op(only) == Op::Store)?;
    module[body].insts.contains(&store).then_some(store)
}

/// Makes a store only a copy of its value. Returns that value, under the name of the output.
pub(super) fn take_stored(module: &mut Module, store: Value, name: Name) -> Value {
    let mut value = module[store].second();
    if module.op(value) == Op::Let && !module[value].name.is_some() {
        value = module[value].first();
    }
    module.set_op(store, Op::Let);
    module.set_args(store, &[value]);
    module[store].ty = module.ty(value);
    if locals::give_name(module, value, name) {
        return value;
    }
    module[store].name = name;
    store
}
