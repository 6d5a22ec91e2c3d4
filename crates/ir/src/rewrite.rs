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

/// A pass that chooses instructions by more than their operation.
pub trait Rewriter {
    /// A quick test, made of every instruction, for those that [`Self::edit`] might change.
    fn wants(&self, module: &Module, inst: &Inst) -> bool;

    fn edit(&mut self, b: &mut Builder<'_>, value: Value) -> Result<Edit>;

    /// The position of the next instruction that is wanted or holds regions, and whether it is wanted. Operands up to
    /// there are brought up to date. This loop is all of a rewrite that is compiled for each pass.
    fn next_stop(&self, module: &mut Module, insts: &[Value]) -> Option<(usize, bool)> {
        if module.has_aliases {
            next_stop::<true>(self, module, insts)
        } else {
            next_stop::<false>(self, module, insts)
        }
    }
}

#[inline]
fn next_stop<const ALIASES: bool>(
    pass: &(impl Rewriter + ?Sized),
    module: &mut Module,
    insts: &[Value],
) -> Option<(usize, bool)> {
    for (index, &value) in insts.iter().enumerate() {
        if ALIASES && module.may_use_alias(&module[value]) {
            module.resolve_args(value);
        }
        let inst = &module[value];
        if pass.wants(module, inst) {
            return Some((index, true));
        } else if inst.op.is_construct() {
            return Some((index, false));
        }
    }
    None
}

/// A rewriter that is made of its two functions.
pub struct Rule<W, E>(W, E);

/// The rewriter that shows `edit` each instruction that `wants` accepts.
pub fn rule<W, E>(wants: W, edit: E) -> Rule<W, E>
where
    W: Fn(&Module, &Inst) -> bool,
    E: FnMut(&mut Builder<'_>, Value) -> Result<Edit>,
{
    Rule(wants, edit)
}

impl<W, E> Rewriter for Rule<W, E>
where
    W: Fn(&Module, &Inst) -> bool,
    E: FnMut(&mut Builder<'_>, Value) -> Result<Edit>,
{
    #[inline]
    fn wants(&self, module: &Module, inst: &Inst) -> bool {
        self.0(module, inst)
    }

    #[inline]
    fn edit(&mut self, b: &mut Builder<'_>, value: Value) -> Result<Edit> {
        self.1(b, value)
    }
}

/// [`rewrite_with`] for the given operations. It walks nothing if the module has none of them.
pub fn rewrite(module: &mut Module, ops: &OpSet, edit: impl FnMut(&mut Builder<'_>, Value) -> Result<Edit>) -> Result {
    if module.has_aliases || module.ops.has_any(*ops) {
        rewrite_with(module, &mut rule(|_, inst| ops.has(inst.op), edit))
    } else {
        module.check_budget()
    }
}

/// Shows `pass` each instruction that it wants in each function in use, with its operands up to date.
///
/// An unsupported instruction is recorded in the module's refusals and replaced by zero, so that
/// one run finds them all. Any other error ends the walk.
pub fn rewrite_with(module: &mut Module, pass: &mut dyn Rewriter) -> Result {
    let (had_aliases, mut b) = (module.has_aliases, Builder::new(module));
    for index in 0..b.call_order.len() {
        // What an edit replaces is used only in its own function.
        b.has_aliases = had_aliases;
        let body = b[b.call_order[index]].body;
        rewrite_region(&mut b, body, pass)?;
    }
    b.has_aliases = false;
    b.check_budget()
}

/// [`rewrite_with`] for one region and those under it.
pub fn rewrite_region(b: &mut Builder<'_>, region: Region, pass: &mut dyn Rewriter) -> Result {
    let insts = std::mem::take(&mut b[region].insts);
    b[region].insts = match pass.next_stop(b, &insts) {
        None => insts,
        Some(stop) => rebuild(b, insts, stop, pass)?,
    };
    Ok(())
}

/// The new list of a region. It is out of line, since most regions are passed over whole.
#[inline(never)]
fn rebuild(
    b: &mut Builder<'_>,
    old: Vec<Value>,
    first_stop: (usize, bool),
    pass: &mut dyn Rewriter,
) -> Result<Vec<Value>> {
    let outer = std::mem::take(&mut b.insts);
    // Most instructions stay, so the list is copied only up to each that might not, and only if there is one.
    let ((mut index, mut is_wanted), mut copied) = (first_stop, 0);
    loop {
        let value = old[index];
        let Inst { op, origin, .. } = b[value];
        let mut descends = op.is_construct();
        if is_wanted {
            if b.insts.capacity() == 0 {
                b.insts = b.spare_list(old.len() + 8);
            }
            b.keep_all(&old[copied..index]);
            (b.origin, copied) = (origin, index);
            let first_emitted = b.insts.len();
            let outcome = pass.edit(b, value).or_else(|error| recover(b, value, error))?;
            descends &= outcome == Edit::Keep;
            copied += match outcome {
                Edit::Keep | Edit::Done => 0,
                Edit::Replace(new) => usize::from(!replace(b, value, new, first_emitted)),
                Edit::Remove => 1,
            };
        }
        if descends {
            b[b[value].control()].regions().try_for_each(|inner| rewrite_region(b, inner, pass))?;
        }
        let Some((skipped, wanted)) = pass.next_stop(b, &old[index + 1..]) else { break };
        (index, is_wanted) = (index + 1 + skipped, wanted);
    }
    let mut new = b.end(outer);
    if new.capacity() == 0 {
        return Ok(old);
    }
    new.extend_from_slice(&old[copied..]);
    b.recycle(old);
    Ok(new)
}

/// Returns whether `old` stays in its region.
fn replace(b: &mut Builder<'_>, old: Value, new: Value, first_emitted: usize) -> bool {
    // The last instruction of an expansion takes over the old value, which spares redirecting its uses.
    if b.insts[first_emitted..].last() == Some(&new) && new.index() + 1 == b.values.len() && b.op(new) != Op::Var {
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
