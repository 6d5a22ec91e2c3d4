//! The walk that most passes share: rebuild each region, one instruction at a time.

use crate::{Builder, Effect, Function, Module, Region, Result, Type, Value};
use spv2wgsl_types::ErrorKind;

/// What becomes of the instruction that a pass was shown. What the pass emitted goes before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// It stays, perhaps changed in place. The walk goes on into its regions.
    Keep,
    /// It goes, and its uses get this value.
    Replace(Value),
    /// It goes, and nothing that stays uses it.
    Remove,
}

/// Shows `edit` each instruction of each function in use, with its operands up to date.
///
/// An unsupported instruction is recorded in the module's refusals and replaced by zero, so that
/// one run finds them all. Any other error ends the walk.
pub fn rewrite(module: &mut Module, mut edit: impl FnMut(&mut Builder<'_>, Value) -> Result<Edit>) -> Result {
    for index in 0..module.call_order.len() {
        rewrite_function(module, module.call_order[index], &mut edit)?;
    }
    module.check_budget()
}

/// [`rewrite`] for one function.
pub fn rewrite_function(
    module: &mut Module,
    function: Function,
    edit: &mut impl FnMut(&mut Builder<'_>, Value) -> Result<Edit>,
) -> Result {
    let body = module[function].body;
    rewrite_region(&mut Builder::new(module), body, edit)
}

/// [`rewrite`] for one region and those under it.
pub fn rewrite_region(
    b: &mut Builder<'_>,
    region: Region,
    edit: &mut impl FnMut(&mut Builder<'_>, Value) -> Result<Edit>,
) -> Result {
    b.refill(region, |b, insts| {
        for &value in insts {
            b.resolve_args(value);
            b.origin = b[value].origin;
            match edit(b, value).or_else(|error| recover(b, value, error))? {
                Edit::Keep => {
                    b.keep(value);
                    if b.op(value).is_construct() {
                        for inner in b[b[value].control()].regions() {
                            rewrite_region(b, inner, edit)?;
                        }
                    }
                }
                Edit::Replace(new) => replace(b, value, new),
                Edit::Remove => {}
            }
        }
        Ok(())
    })
}

fn replace(module: &mut Module, old: Value, new: Value) {
    // The last instruction of an expansion takes over the name.
    if new > old && module.op(new).effect() != Effect::Leaf {
        module[new].name = module[new].name.or(module[old].name);
    }
    module.alias(old, new);
}

#[cold]
fn recover(b: &mut Builder<'_>, value: Value, error: spv2wgsl_types::Error) -> Result<Edit> {
    let inst = b[value];
    let error = error.at(inst.origin);
    let replaceable = !matches!(inst.op.effect(), Effect::Construct | Effect::Terminator)
        && (inst.ty == Type::VOID || inst.ty.is_numeric());
    if error.kind() != ErrorKind::Unsupported || !replaceable {
        return Err(error);
    }
    b.refuse(error);
    Ok(if inst.ty == Type::VOID { Edit::Remove } else { Edit::Replace(b.zero(inst.ty)) })
}
