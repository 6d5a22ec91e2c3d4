//! What a module does with each number that it is given, so that the seeded value suits it.
//! A wrong guess costs only weaker inputs.

use super::flow::{Flow, Origins, Path, copied_operands};
use super::{Id, Instruction, Module, Type};
use crate::number::Class;
use spirv::{GlslStd450Op, Op, StorageClass};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    /// An integer that is only computed with, so any value does.
    Data,
    /// A float, or an integer whose bits are read as floats.
    Float,
    /// Such a float that is converted to an integer, so that values below 1 show little.
    Truncated,
    /// An integer that becomes an index, a shift count, a lane or the bound of a loop, so it has to be small.
    Steering,
}

#[derive(Clone, Debug, Default)]
pub struct Purposes {
    steering: Origins,
    float_bits: Origins,
    truncated: Origins,
    /// For each cast of an integer to a device address, the type of that, and where the integer comes from.
    addresses: Vec<(Id, Origins)>,
}

impl Purposes {
    /// The purpose of a part of a variable or specialization constant: the one at `path` in any element of its
    /// first `depth` levels of arrays.
    pub fn of(&self, class: Class, id: Id, depth: usize, path: &[u32]) -> Purpose {
        let is_in = |origins: &Origins| has_part(origins, id, depth, path);
        let steers = is_in(&self.steering) || self.pointer_type(id, depth, path).is_some();
        match (class == Class::Float || is_in(&self.float_bits), steers) {
            (_, true) if class != Class::Float => Purpose::Steering,
            (true, false) if is_in(&self.truncated) => Purpose::Truncated,
            (true, _) => Purpose::Float,
            (false, _) => Purpose::Data,
        }
    }

    /// The type of a device address that is computed from such a part.
    pub fn pointer_type(&self, id: Id, depth: usize, path: &[u32]) -> Option<Id> {
        self.addresses.iter().find(|(_, origins)| has_part(origins, id, depth, path)).map(|&(ty, _)| ty)
    }
}

fn has_part(origins: &Origins, id: Id, depth: usize, path: &[u32]) -> bool {
    let overlaps = |used: &Path| used.iter().skip(depth).zip(path).all(|(a, b)| a.is_none_or(|a| a == *b));
    origins.get(&id).is_some_and(|paths| paths.iter().any(overlaps))
}

impl Module<'_> {
    pub fn purposes(&self) -> Purposes {
        let flow = Flow::new(self);
        let exits = self.loop_exits().into_iter().map(|exit| exit.condition);
        let steering = self.instructions.iter().flat_map(|&instruction| steering_operands(instruction)).copied();
        let float_bits = self.instructions.iter().filter_map(|&instruction| self.read_as_floats(instruction));
        let conversions = self.instructions.iter().filter(|i| matches!(i.op, Op::ConvertFToS | Op::ConvertFToU));
        let is_address = |ty| matches!(self.ty(ty), Type::Pointer(StorageClass::PhysicalStorageBuffer, _));
        let casts = self
            .instructions
            .iter()
            .filter(|i| matches!(i.op, Op::ConvertUToPtr | Op::Bitcast) && is_address(i.operands[0]));
        Purposes {
            addresses: casts
                .map(|cast| (cast.operands[0], flow.origins(vec![cast.operands[2]], value_operands)))
                .collect(),
            truncated: flow.origins(conversions.map(|conversion| conversion.operands[2]).collect(), value_operands),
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
            _ => value_operands(instruction),
        }
    }
}

/// The operands that the result of `instruction` is computed from.
fn value_operands(instruction: Instruction<'_>) -> &[Id] {
    match (instruction.op, &instruction.operands[2..]) {
        (Op::ExtInst, [_, _, operands @ ..]) | (Op::SpecConstantOp, [_, operands @ ..]) => operands,
        (Op::Constant | Op::SpecConstant, _) => &[],
        (_, operands) => Some(copied_operands(instruction)).filter(|copied| !copied.is_empty()).unwrap_or(operands),
    }
}

fn steering_operands(Instruction { op, operands }: Instruction<'_>) -> &[Id] {
    use Op::*;
    let first = match op {
        ImageWrite => return &operands[1..2],
        AccessChain | InBoundsAccessChain | PtrAccessChain | InBoundsPtrAccessChain | VectorExtractDynamic => 3,
        ShiftLeftLogical | ShiftRightLogical | ShiftRightArithmetic | BitFieldSExtract | BitFieldUExtract => 3,
        VectorInsertDynamic | BitFieldInsert => 4,
        ImageQuerySizeLod | ImageTexelPointer => 3,
        _ if (ImageSampleImplicitLod..=ImageRead).contains(&op) => 3,
        GroupNonUniformBroadcast | GroupNonUniformQuadBroadcast | GroupNonUniformBallotBitExtract => 4,
        _ if (GroupNonUniformShuffle..=GroupNonUniformShuffleDown).contains(&op) => 4,
        _ => operands.len(),
    };
    operands.get(first..).unwrap_or_default()
}
