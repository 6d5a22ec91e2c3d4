//! The walk that most passes share: rebuild each region, one instruction at a time.

use crate::{Builder, Effect, Handle, Inst, Module, Op, OpSet, Region, Result, Type, Value};
use spv2wgsl_types::ErrorKind;

/// What becomes of the instruction that a pass was shown. What the pass emitted goes before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// It stays, perhaps changed in place. The walk goes on into its regions.
    Keep,
    /// It stays, and the walk skips its regions, since the pass has dealt with them.
    Done,
    /// It goes, and its uses get this value. If the value was just emitted, it may take over the old handle, so the
    /// pass must not keep the new one.
    Replace(Value),
    /// It goes, and nothing that stays uses it.
    Remove,
}

/// A pass that chooses instructions by more than their operation.
pub trait Rewriter {
    /// A quick test, made of every instruction, for those that [`Self::edit`] might change.
    fn wants(&self, module: &Module, inst: &Inst) -> bool;

    fn edit(&mut self, b: &mut Builder, value: Value) -> Result<Edit>;

    /// The first of these instructions at which the walk must pause. As a provided method it is compiled for each pass,
    /// so [`Self::wants`] costs no indirect call.
    fn next_pause(&self, b: &Builder, insts: &[Value]) -> Option<(usize, Pause)> {
        insts.iter().enumerate().find_map(|(skipped, &value)| match &b[value] {
            inst if b.has_aliases && b.uses_alias(inst) => Some((skipped, Pause::UsesAlias)),
            inst if self.wants(b, inst) => Some((skipped, Pause::Wanted)),
            inst => inst.op.is_construct().then_some((skipped, Pause::Construct)),
        })
    }
}

/// The rewriter that shows `edit` each instruction that `wants` accepts.
pub fn rule<W, E>(wants: W, edit: E) -> Rule<W, E>
where
    W: Fn(&Module, &Inst) -> bool,
    E: FnMut(&mut Builder, Value) -> Result<Edit>,
{
    Rule(wants, edit)
}

/// A [`Rewriter`] made of two closures, as [`rule`] returns it.
pub struct Rule<W, E>(W, E);

impl<W: Fn(&Module, &Inst) -> bool, E: FnMut(&mut Builder, Value) -> Result<Edit>> Rewriter for Rule<W, E> {
    fn wants(&self, module: &Module, inst: &Inst) -> bool {
        self.0(module, inst)
    }

    fn edit(&mut self, b: &mut Builder, value: Value) -> Result<Edit> {
        self.1(b, value)
    }
}

/// [`rewrite_with`] for the given operations.
pub fn rewrite(b: &mut Builder, ops: &OpSet, mut edit: impl FnMut(&mut Builder, Value) -> Result<Edit>) -> Result {
    rewrite_operations(b, ops, &mut edit)
}

/// It is not generic, so all passes share one copy of the walk.
fn rewrite_operations(
    b: &mut Builder,
    ops: &OpSet,
    edit: &mut dyn FnMut(&mut Builder, Value) -> Result<Edit>,
) -> Result {
    rewrite_with(b, &mut rule(|_, inst| ops.has(inst.op), edit))
}

/// Shows `pass` each instruction that it wants, in every function. Operands that were replaced earlier in the walk have
/// been redirected by then.
///
/// An unsupported instruction is recorded among the refusals and replaced by zero, so that one run finds them all.
/// Any other error ends the walk.
pub fn rewrite_with(b: &mut Builder, pass: &mut dyn Rewriter) -> Result {
    let had_aliases = b.has_aliases;
    for index in 0..b.call_order.len() {
        // An alias that an edit makes is used only in the same function, so the next function need not look for it.
        b.has_aliases = had_aliases;
        let body = b[b.call_order[index]].body;
        rewrite_region(b, body, pass)?;
    }
    b.has_aliases = false;
    b.check_budget()
}

impl Builder {
    /// Says that no operand is an alias, for a pass that has redirected them all itself.
    pub fn note_aliases_resolved(&mut self) {
        self.has_aliases = false;
    }

    /// Redirects the uses of every alias, for a pass that made some outside [`rewrite_with`].
    pub fn resolve_aliases(&mut self) -> Result {
        if self.has_aliases { rewrite(self, &OpSet::EMPTY, |_, _| Ok(Edit::Keep)) } else { Ok(()) }
    }
}

/// [`rewrite_with`] for one region and those under it.
pub fn rewrite_region(b: &mut Builder, region: Region, pass: &mut dyn Rewriter) -> Result {
    let Some(first) = next_wanted(b, region, 0, pass)? else { return Ok(()) };
    let outer = b.begin();
    let outcome = rebuild(b, region, first, pass);
    let new = b.end(outer);
    let old = std::mem::replace(&mut b[region].insts, new);
    b.recycle(old);
    outcome
}

/// Emits the new instructions of a region. `first` is the position of the first that the pass wants.
fn rebuild(b: &mut Builder, region: Region, first: usize, pass: &mut dyn Rewriter) -> Result {
    b.insts.reserve(b.module[region].insts.len());
    let (mut copied, mut wanted) = (0, Some(first));
    while let Some(index) = wanted {
        b.insts.extend_from_slice(&b.module[region].insts[copied..index]);
        let value = b[region].insts[index];
        if apply(b, value, pass)? == Edit::Keep && b.op(value).is_construct() {
            descend(b, value, pass)?;
        }
        copied = index + 1;
        wanted = next_wanted(b, region, copied, pass)?;
    }
    b.insts.extend_from_slice(&b.module[region].insts[copied..]);
    Ok(())
}

/// Why the search through a region pauses at an instruction.
pub enum Pause {
    UsesAlias,
    Wanted,
    Construct,
}

/// The position of the next instruction that the pass wants. On the way it redirects operands, and rewrites the regions
/// of the constructs that the pass does not want.
fn next_wanted(b: &mut Builder, region: Region, mut index: usize, pass: &mut dyn Rewriter) -> Result<Option<usize>> {
    loop {
        let Some((skipped, pause)) = pass.next_pause(b, &b[region].insts[index..]) else { return Ok(None) };
        index += skipped;
        let value = b[region].insts[index];
        match pause {
            Pause::UsesAlias => b.resolve_args(value),
            Pause::Wanted => return Ok(Some(index)),
            Pause::Construct => {
                descend(b, value, pass)?;
                index += 1;
            }
        }
    }
}

fn descend(b: &mut Builder, construct: Value, pass: &mut dyn Rewriter) -> Result {
    b[b[construct].control()].regions().try_for_each(|inner| rewrite_region(b, inner, pass))
}

/// Lets a pass edit an instruction, and emits that instruction if it stays.
fn apply(b: &mut Builder, value: Value, pass: &mut dyn Rewriter) -> Result<Edit> {
    b.origin = b[value].origin;
    let first_emitted = b.insts.len();
    let edit = pass.edit(b, value).or_else(|error| recover(b, value, error))?;
    let stays = match edit {
        Edit::Keep | Edit::Done => true,
        Edit::Replace(new) => replace(b, value, new, first_emitted),
        Edit::Remove => false,
    };
    if stays {
        b.keep(value);
    }
    Ok(edit)
}

/// Makes the uses of `old` see `new`. Returns whether `old` stays in its region, redefined as `new`.
fn replace(b: &mut Builder, old: Value, new: Value, first_emitted: usize) -> bool {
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

fn recover(b: &mut Builder, value: Value, error: spv2wgsl_types::Error) -> Result<Edit> {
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
