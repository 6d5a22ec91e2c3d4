//! Finds out whether a shader can tell where within its pixel the position lies.

use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{EntryPoint, Inst, Module, Op, Space, Table, Value};

/// The most rounds of searching for new copies of the position. After that, the shader is assumed to use it in full.
const ROUNDS: usize = 8;

/// For each lane of a scalar or vector, or of the one that a pointer leads to, a bit for each component of the
/// position that it may hold.
type Holds = [u8; 4];

const NOTHING: Holds = [0; 4];
const X_AND_Y: u8 = 0b0011;

/// The word offset of an instruction that does more with the position than copy it, or truncate its X and Y.
pub(super) fn finer_than_pixels(module: &Module, entry: usize, position: Value) -> Option<u32> {
    let EntryPoint { function, origin, .. } = module.entry_points[entry];
    let functions = Uses::of(module).callees_first([function]);
    let mut search = Search { module, holds: Table::default(), has_grown: false };
    search.holds[position] = [1, 2, 4, 8];
    for _ in 0..ROUNDS {
        let mut found = None;
        for &function in functions.iter().rev() {
            module.visit(module[function].body, &mut |value, inst| {
                found = found.or((!search.follow(value, inst)).then_some(inst.origin));
            });
        }
        if found.is_some() || !std::mem::take(&mut search.has_grown) {
            return found;
        }
    }
    Some(origin)
}

struct Search<'m> {
    module: &'m Module,
    holds: Table<Value, Holds>,
    has_grown: bool,
}

impl Search<'_> {
    fn add(&mut self, value: Value, more: Holds) {
        let all = std::array::from_fn(|lane| self.holds[value][lane] | more[lane]);
        self.has_grown |= std::mem::replace(&mut self.holds[value], all) != all;
    }

    /// Records where an instruction copies the position to. Returns whether all that it does with it is harmless.
    fn follow(&mut self, value: Value, inst: &Inst) -> bool {
        let (module, args) = (self.module, self.module.operands(inst));
        if args.iter().all(|&arg| self.holds[arg] == NOTHING) {
            return true;
        }
        let first = self.holds[inst.first()];
        let picked = |lanes: &mut dyn Iterator<Item = u8>| std::array::from_fn(|_| lanes.next().unwrap_or(0));
        match inst.op {
            Op::Let | Op::Load => self.add(value, first),
            Op::Swizzle => {
                let mut lanes = (0..inst.ty.lanes()).map(|lane| first[inst.swizzle().lane(lane) as usize]);
                self.add(value, picked(&mut lanes));
            }
            Op::Access => {
                let known = module.index(inst.second()).and_then(|lane| first.get(lane as usize).copied());
                self.add(value, [known.unwrap_or(first.iter().fold(0, |all, lane| all | lane)), 0, 0, 0]);
            }
            Op::Construct if inst.ty.lanes() > 0 => {
                let parts =
                    args.iter().flat_map(|&arg| self.holds[arg].into_iter().take(module.ty(arg).lanes() as usize));
                // A lone scalar fills every lane.
                self.add(value, picked(&mut parts.cycle().take(inst.ty.lanes() as usize)));
            }
            Op::Store if self.holds[inst.second()] == NOTHING => {}
            Op::Store if module.op(inst.first()) == Op::Var || is_private_variable(module, inst.first()) => {
                self.add(inst.first(), self.holds[inst.second()]);
            }
            Op::Call => args
                .iter()
                .zip(module.params(inst.callee()))
                .for_each(|(&arg, &param)| self.add(param, self.holds[arg])),
            op => {
                let truncates = matches!(op, Op::Floor | Op::Trunc | Op::Ceil)
                    || matches!(op, Op::Convert | Op::SConvert | Op::UConvert) && inst.ty.is_int();
                return truncates && first.iter().all(|lane| lane & !X_AND_Y == 0);
            }
        }
        true
    }
}

fn is_private_variable(module: &Module, pointer: Value) -> bool {
    module.op(pointer) == Op::Global && module.space(pointer) == Some(Space::Private)
}
