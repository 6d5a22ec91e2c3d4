//! Cuts a long row of early exits into groups, each with one exit of its own.
//!
//! ```text
//! if a { return x }          block { if a { r = x; done = true; exit }  if b { r = y; done = true; exit }  ... }
//! if b { return y } ...      if done { return r }  ...
//! ```
//!
//! Mesa moves what follows each such exit into an `else`. Some hundreds of them then take minutes to compile, and nest
//! more deeply than the 80 levels that lavapipe gets right.

use spv2wgsl_ir::{Builder, Inst, Module, Name, Op, Region, Type, Value};

/// The most early exits that stay as they are in a region.
pub(super) const LONGEST_ROW: usize = 40;
const GROUP: usize = 16;

/// The arm of an `if` that leaves more than the `if`.
fn leaving_arm(module: &Module, value: Value) -> Option<Region> {
    let branch = Some(&module[value]).filter(|inst| inst.op == Op::If)?;
    let leaves = |last: &Inst| match last.op {
        Op::Exit => last.control() != branch.control(),
        op => matches!(op, Op::Return | Op::Continue),
    };
    module[branch.control()].regions().find(|&arm| leaves(&module[module.terminator(arm)]))
}

/// Returns how many levels of groups it has made.
pub(super) fn shorten(b: &mut Builder, region: Region) -> usize {
    let exits: Vec<usize> =
        (0..b[region].insts.len()).filter(|&index| leaving_arm(b, b[region].insts[index]).is_some()).collect();
    if exits.len() <= LONGEST_ROW {
        return 0;
    }
    b.refill(region, |b, insts| {
        let mut start = 0;
        for &[first, .., last] in exits.as_chunks::<GROUP>().0 {
            b.keep_all(&insts[start..first]);
            group(b, &insts[first..=last]);
            start = last + 1;
        }
        b.keep_all(&insts[start..]);
    });
    1 + shorten(b, region)
}

/// Emits instructions in a block. The exits that lead where the first does go there by way of the block's end.
fn group(b: &mut Builder, insts: &[Value]) {
    let mut arms: Vec<Region> = insts.iter().filter_map(|&value| leaving_arm(b, value)).collect();
    let (jump, block, name) = (b[b.terminator(arms[0])], b.add_control(Op::Block, 1, &[]), b.add_name("done"));
    arms.retain(|&arm| (b.op(b.terminator(arm)), b[b.terminator(arm)].control()) == (jump.op, jump.control()));
    let result = jump.first().get().map(|returned| b.var(b.ty(returned), Name::NONE));
    let (done, truth, untruth) = (b.var(Type::BOOL, name), b.bool(true), b.bool(false));
    b.store(done, untruth);
    for arm in arms {
        b.refill(arm, |b, insts| {
            b.keep_all(&insts[..insts.len() - 1]);
            if let Some(result) = result {
                b.store(result, b[insts[insts.len() - 1]].first());
            }
            b.store(done, truth);
            b.jump(Op::Exit, block, &[]);
        });
    }
    b.fill(b[block].region(0), |b| {
        b.keep_all(insts);
        b.jump(Op::Exit, block, &[]);
    });
    b.place(block, &[]);
    let is_done = b.load(done);
    b.if_then(is_done, |b, _| {
        let returned = result.map(|result| b.load(result));
        b.emit_with(jump.op, Type::VOID, returned.as_slice(), jump.immediate);
    });
}
