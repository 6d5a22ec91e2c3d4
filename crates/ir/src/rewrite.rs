//! The walk that most passes share: rebuild each region, one instruction at a time.

use crate::*;
use spv2wgsl_types::ErrorKind;

/// What becomes of the instruction that a pass was shown. What the pass emitted goes before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// It stays, perhaps changed in place. The walk goes on into its regions.
    Keep,
    /// It stays, and the pass has dealt with its regions.
    Done,
    /// It goes, and its uses get this value. If that was just emitted, its handle is void afterwards.
    Replace(Value),
    /// It goes, and nothing that stays uses it.
    Remove,
}

/// Shows `edit` each of the given operations in each function in use, with its operands up to date.
///
/// An unsupported instruction is recorded in the module's refusals and replaced by zero, so that
/// one run finds them all. Any other error ends the walk.
pub fn rewrite(
    module: &mut Module,
    ops: &OpSet,
    mut edit: impl FnMut(&mut Builder<'_>, Value) -> Result<Edit>,
) -> Result {
    if module.has_aliases || module.ops.has_any(*ops) {
        let mut b = Builder::new(module);
        for index in 0..b.call_order.len() {
            let body = b[b.call_order[index]].body;
            rewrite_region(&mut b, body, ops, &mut edit)?;
        }
        module.has_aliases = false;
    }
    module.check_budget()
}

/// [`rewrite`] for one function.
pub fn rewrite_function(
    module: &mut Module,
    function: Function,
    ops: &OpSet,
    edit: &mut impl FnMut(&mut Builder<'_>, Value) -> Result<Edit>,
) -> Result {
    let body = module[function].body;
    rewrite_region(&mut Builder::new(module), body, ops, edit)
}

/// [`rewrite`] for one region and those under it.
pub fn rewrite_region(
    b: &mut Builder<'_>,
    region: Region,
    ops: &OpSet,
    edit: &mut impl FnMut(&mut Builder<'_>, Value) -> Result<Edit>,
) -> Result {
    let (old, outer) = (std::mem::take(&mut b[region].insts), b.begin());
    let stops = ops.union(OpSet::CONSTRUCT);
    // Most instructions stay, so the list is copied only up to each change, and only if there is one.
    let (mut new, mut copied) = (None, 0);
    let mut next = 0;
    while let Some(skipped) = b.skip_to(&old[next..], &stops) {
        let (index, value) = (next + skipped, old[next + skipped]);
        let Inst { op, origin, imm, .. } = b[value];
        next = index + 1;
        b.origin = origin;
        let outcome = if ops.has(op) { edit(b, value).or_else(|error| recover(b, value, error))? } else { Edit::Keep };
        let stays = match outcome {
            Edit::Keep | Edit::Done => true,
            Edit::Replace(new) => replace(b, value, new),
            Edit::Remove => false,
        };
        if !stays || !b.insts.is_empty() {
            let new = new.get_or_insert_with(|| b.spare_list(old.len() + 8));
            new.extend_from_slice(&old[copied..index]);
            new.append(&mut b.insts);
            copied = index + usize::from(!stays);
        }
        if op.is_construct() && outcome == Edit::Keep {
            for inner in b[Control(imm)].regions() {
                rewrite_region(b, inner, ops, edit)?;
            }
        }
    }
    let scratch = b.end(outer);
    b.recycle(scratch);
    b[region].insts = match new {
        None => old,
        Some(mut new) => {
            new.extend_from_slice(&old[copied..]);
            b.recycle(old);
            new
        }
    };
    Ok(())
}

impl Module {
    /// The position of the first of `stops` among `insts`. Operands up to there are brought up to date.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn skip_to(&mut self, insts: &[Value], stops: &OpSet) -> Option<usize> {
        if !self.has_aliases {
            return self.find(insts, stops);
        }
        for (index, &value) in insts.iter().enumerate() {
            self.resolve_args(value);
            if stops.has(self.op(value)) {
                return Some(index);
            }
        }
        None
    }
}

/// Returns whether `old` stays in its region.
fn replace(b: &mut Builder<'_>, old: Value, new: Value) -> bool {
    // The last instruction of an expansion takes over the old value, which spares redirecting its uses.
    if b.insts.last() == Some(&new) && new.index() + 1 == b.values.len() && b.op(new) != Op::Var {
        b.insts.pop();
        let (name, inst) = (b[old].name, b.values.pop());
        b[old] = inst.unwrap_or(b[old]);
        b[old].name = name.or(b[old].name);
        return true;
    }
    if new > old && b.op(new).effect() != Effect::Leaf {
        b[new].name = b[new].name.or(b[old].name);
    }
    b.alias(old, new);
    false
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
