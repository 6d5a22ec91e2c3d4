//! What a module does with each integer that it is given, so that the seeded value suits it.
//!
//! From each operand of interest, this follows the data back to the variables and constants that it
//! comes from. It ignores the order of loads and stores. A wrong guess costs only weaker inputs.

use super::{Id, Instruction, Module};
use spirv::{GlslStd450Op, Op};
use std::collections::{HashMap, HashSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    /// It is only computed with, so any value does.
    Data,
    /// Its bits are read as floats.
    FloatBits,
    /// It becomes an index, a shift count, a lane or the bound of a loop, so it has to be small.
    Steering,
}

/// The indices that lead into a variable. `None` is one that is known only at run time.
type Path = Vec<Option<u32>>;

/// The parts of each variable or constant that some operands come from.
type Origins = HashMap<Id, HashSet<Path>>;

#[derive(Clone, Debug, Default)]
pub struct Purposes {
    steering: Origins,
    float_bits: Origins,
}

impl Purposes {
    /// The purpose of a part of a variable or specialization constant: the one at `path` in any element of its
    /// first `depth` levels of arrays.
    pub fn of(&self, id: Id, depth: usize, path: &[u32]) -> Purpose {
        let overlaps = |used: &Path| used.iter().skip(depth).zip(path).all(|(a, b)| a.is_none_or(|a| a == *b));
        let is_in = |origins: &Origins| origins.get(&id).is_some_and(|paths| paths.iter().any(overlaps));
        if is_in(&self.steering) {
            Purpose::Steering
        } else if is_in(&self.float_bits) {
            Purpose::FloatBits
        } else {
            Purpose::Data
        }
    }
}

impl Module<'_> {
    pub fn purposes(&self) -> Purposes {
        let flow = Flow::new(self);
        let exits = self.loop_exits().into_iter().map(|exit| exit.condition);
        let steering = self.instructions.iter().flat_map(|&instruction| steering_operands(instruction)).copied();
        let float_bits = self.instructions.iter().filter_map(|&instruction| self.read_as_floats(instruction));
        Purposes {
            steering: flow.origins(steering.chain(exits).collect(), |instruction| self.size_sources(instruction)),
            float_bits: flow.origins(float_bits.collect(), copied_operands),
        }
    }

    /// The operand whose bits `instruction` reads as floats.
    fn read_as_floats(&self, instruction: Instruction) -> Option<Id> {
        use GlslStd450Op::*;
        let is_unpack = matches!(
            self.glsl_op(instruction),
            Some(UnpackSnorm2x16 | UnpackUnorm2x16 | UnpackHalf2x16 | UnpackSnorm4x8 | UnpackUnorm4x8)
        );
        let is_cast = instruction.op == Op::Bitcast && self.is_float(instruction.operands[1]);
        instruction.operands.last().copied().filter(|&operand| (is_unpack || is_cast) && !self.is_float(operand))
    }

    /// The operands that can make the result of `instruction` large.
    fn size_sources<'a>(&self, instruction: Instruction<'a>) -> &'a [Id] {
        let is_small =
            |&id: &Id| self.literal_lanes(id).is_some_and(|all| all.iter().all(|v| (0.0..256.0).contains(v)));
        match (instruction.op, &instruction.operands[2..]) {
            _ if self.read_as_floats(instruction).is_some() => &[],
            (Op::BitwiseAnd, operands) if operands.iter().any(is_small) => &[],
            (Op::UMod, [_, divisor]) if is_small(divisor) => &[],
            (Op::ExtInst, [_, _, operands @ ..]) | (Op::SpecConstantOp, [_, operands @ ..]) => operands,
            (Op::Constant | Op::SpecConstant, _) => &[],
            (_, operands) => Some(copied_operands(instruction)).filter(|copied| !copied.is_empty()).unwrap_or(operands),
        }
    }
}

fn steering_operands(Instruction { op, operands }: Instruction<'_>) -> &[Id] {
    use Op::*;
    let first = match op {
        ImageWrite => return &operands[1..2],
        AccessChain | InBoundsAccessChain | PtrAccessChain | InBoundsPtrAccessChain | VectorExtractDynamic => 3,
        ShiftLeftLogical | ShiftRightLogical | ShiftRightArithmetic | BitFieldSExtract | BitFieldUExtract => 3,
        VectorInsertDynamic | BitFieldInsert => 4,
        ImageQuerySizeLod => 3,
        _ if (ImageSampleImplicitLod..=ImageRead).contains(&op) => 3,
        GroupNonUniformBroadcast | GroupNonUniformQuadBroadcast | GroupNonUniformBallotBitExtract => 4,
        _ if (GroupNonUniformShuffle..=GroupNonUniformShuffleDown).contains(&op) => 4,
        _ => operands.len(),
    };
    operands.get(first..).unwrap_or_default()
}

/// The operands whose bits `instruction` passes on unchanged.
fn copied_operands(Instruction { op, operands }: Instruction<'_>) -> &[Id] {
    match op {
        Op::CopyObject | Op::CopyLogical | Op::Bitcast | Op::CompositeExtract | Op::VectorExtractDynamic => {
            &operands[2..3]
        }
        Op::CompositeInsert | Op::VectorShuffle | Op::VectorInsertDynamic => &operands[2..4],
        Op::CompositeConstruct | Op::SpecConstantComposite | Op::Phi => &operands[2..],
        Op::Select => &operands[3..],
        _ => &[],
    }
}

/// How values pass through calls and memory.
struct Flow<'a> {
    module: &'a Module<'a>,
    /// The arguments of each parameter, and the values that each function returns.
    passed: HashMap<Id, Vec<Id>>,
    /// The values stored anywhere in each variable.
    stored: HashMap<Id, Vec<Id>>,
}

impl<'a> Flow<'a> {
    fn new(module: &'a Module<'a>) -> Self {
        let mut flow = Self { module, passed: HashMap::new(), stored: HashMap::new() };
        let (mut parameters, mut function) = (HashMap::<Id, Vec<Id>>::new(), 0);
        for instruction in &module.instructions {
            match (instruction.op, instruction.operands) {
                (Op::Function, &[_, id, ..]) => function = id,
                (Op::FunctionParameter, &[_, id]) => parameters.entry(function).or_default().push(id),
                (Op::ReturnValue, &[value]) => flow.passed.entry(function).or_default().push(value),
                _ => {}
            }
        }
        for call in module.instructions.iter().filter(|instruction| instruction.op == Op::FunctionCall) {
            let [_, _, callee, arguments @ ..] = call.operands else { continue };
            for (&parameter, &argument) in parameters.get(callee).into_iter().flatten().zip(arguments) {
                flow.passed.entry(parameter).or_default().push(argument);
            }
        }
        for store in module.instructions.iter().filter(|instruction| instruction.op == Op::Store) {
            for (variable, _) in flow.targets(store.operands[0]) {
                flow.stored.entry(variable).or_default().push(store.operands[1]);
            }
        }
        flow
    }

    /// Where the values `pending` come from. `sources` says which operands of an instruction to follow.
    fn origins(&self, mut pending: Vec<Id>, sources: impl Fn(Instruction<'a>) -> &'a [Id]) -> Origins {
        let (mut origins, mut seen) = (Origins::new(), HashSet::new());
        while let Some(value) = pending.pop() {
            let Some(instruction) = self.module.definition(value).filter(|_| seen.insert(value)) else { continue };
            if let Some((pointer, part)) = self.loaded_part(instruction) {
                for (variable, mut path) in self.targets(pointer) {
                    path.extend(part.iter().copied().map(Some));
                    if origins.entry(variable).or_default().insert(path) {
                        pending.extend(self.stored.get(&variable).into_iter().flatten());
                    }
                }
                continue;
            }
            match instruction.op {
                Op::SpecConstant => drop(origins.entry(value).or_default().insert(Path::new())),
                Op::FunctionCall => pending.push(instruction.operands[2]),
                Op::Function | Op::FunctionParameter => pending.extend(self.passed.get(&value).into_iter().flatten()),
                _ => pending.extend(sources(instruction)),
            }
        }
        origins
    }

    /// If `instruction` gives a loaded value or a part of one, the pointer and the indices of that part.
    fn loaded_part(&self, instruction: Instruction<'a>) -> Option<(Id, &'a [u32])> {
        match (instruction.op, instruction.operands) {
            (Op::Load | Op::AtomicLoad, &[_, _, pointer, ..]) => Some((pointer, &[])),
            (Op::CompositeExtract, [_, _, whole, indices @ ..]) => {
                let load = self.module.definition(*whole).filter(|whole| whole.op == Op::Load)?;
                Some((load.operands[2], indices))
            }
            _ => None,
        }
    }

    /// The parts of variables that `pointer` may point to.
    fn targets(&self, pointer: Id) -> Vec<(Id, Path)> {
        let (mut targets, mut seen) = (Vec::new(), HashSet::new());
        // There is no path once pointer arithmetic has moved a pointer to any part of its variable.
        let mut pending = vec![(pointer, Some(Path::new()))];
        while let Some((id, path)) = pending.pop() {
            let Some(instruction) = self.module.definition(id).filter(|_| seen.insert(id)) else { continue };
            match (instruction.op, &instruction.operands[2..]) {
                (Op::Variable, _) => targets.push((id, path.unwrap_or_default())),
                (Op::AccessChain | Op::InBoundsAccessChain, [base, indices @ ..]) => {
                    let known = |&index: &Id| self.module.literal_lanes(index).map(|lanes| lanes[0] as u32);
                    pending.push((*base, path.map(|path| indices.iter().map(known).chain(path).collect())));
                }
                (Op::PtrAccessChain | Op::InBoundsPtrAccessChain, [base, ..]) => pending.push((*base, None)),
                _ => {
                    let sources = self.passed.get(&id).map_or(copied_operands(instruction), Vec::as_slice);
                    pending.extend(sources.iter().map(|&source| (source, path.clone())));
                }
            }
        }
        targets
    }
}
