//! Leads a long row of early returns, or of `continue`s, to a single one.
//!
//! ```text
//! if a { return x }  if b { return y }  ...          block { if a { r = x; exit }  if b { r = y; exit }  ... }  return r
//! ```
//!
//! Mesa moves what follows each such jump into an `else`. Some hundreds of them then take minutes to compile, and nest
//! more deeply than lavapipe gets right. It leaves a `break` alone.

use spv2wgsl_ir::{Builder, Control, Inst, Module, Name, Op, Region, Type, Value};

/// The most jumps of one kind that stay as they are in a region.
pub(super) const LONGEST_ROW: usize = 24;

/// The arms of an `if` that end in this kind of jump.
fn arms_ending_in(module: &Module, inst: &Inst, op: Op) -> impl Iterator<Item = Region> {
    let arms = (inst.op == Op::If).then(|| module[inst.control()].regions());
    arms.into_iter().flatten().filter(move |&arm| module.op(module.terminator(arm)) == op)
}

/// Returns how many blocks it has put around the region's instructions.
pub(super) fn funnel(b: &mut Builder, region: Region) -> usize {
    let (mut blocks, mut row) = (0, region);
    for op in [Op::Return, Op::Continue] {
        let arms: Vec<Region> = b[row].insts.iter().flat_map(|&value| arms_ending_in(b, &b[value], op)).collect();
        if arms.len() > LONGEST_ROW {
            (blocks, row) = (blocks + 1, wrap(b, row, arms));
        }
    }
    blocks
}

/// Moves a region's instructions into a block, which `arms` then exit. Returns the block's region.
fn wrap(b: &mut Builder, region: Region, arms: Vec<Region>) -> Region {
    let (jump, block) = (b[b.terminator(arms[0])], b.add_control(Op::Block, 1, &[]));
    let inner = b[block].region(0);
    b[inner].insts = std::mem::take(&mut b[region].insts);
    let ends_alike = b.op(b.terminator(inner)) == jump.op;
    b.fill(region, |b| {
        let result = jump.first().get().map(|returned| b.var(b.ty(returned), Name::NONE));
        for arm in arms.into_iter().chain(ends_alike.then_some(inner)) {
            redirect(b, arm, result, block);
        }
        b.place(block, &[]);
        b.emit(Op::Rejoin, Type::VOID, &[]);
        let returned = result.map(|result| b.load(result));
        b.emit_with(jump.op, Type::VOID, returned.as_slice(), jump.immediate);
    });
    inner
}

fn redirect(b: &mut Builder, arm: Region, result: Option<Value>, block: Control) {
    b.refill(arm, |b, insts| {
        b.keep_all(&insts[..insts.len() - 1]);
        if let Some(result) = result {
            b.store(result, b[insts[insts.len() - 1]].first());
        }
        b.jump(Op::Exit, block, &[]);
    });
}
