//! The values of constants, specialized or not.

use super::{Id, Instruction, Module, Type};
use crate::number::{Class, Number};
use anyhow::{Context, Result, bail};
use spirv::{BuiltIn, Decoration, ExecutionMode, Op};

impl Module<'_> {
    /// The `SpecId`s that `key` stands for: it is one in decimal, or a name.
    pub fn spec_ids(&self, key: &str) -> impl Iterator<Item = u32> {
        let is_named = move |result| self.names.get(&result).is_some_and(|name| name == key);
        self.spec_constants.iter().filter(move |c| c.id.to_string() == key || is_named(c.result)).map(|c| c.id)
    }

    pub fn specialize(&mut self, id: u32, bits: u64) {
        self.spec_constants.iter_mut().filter(|constant| constant.id == id).for_each(|constant| constant.bits = bits);
    }

    /// The bits of a scalar constant. It folds the integer operations that give sizes in practice.
    pub fn constant(&self, id: Id) -> Result<u64> {
        if let Some(constant) = self.spec_constants.iter().find(|constant| constant.result == id) {
            return Ok(constant.bits);
        }
        let Instruction { op, operands } = self.definition(id).with_context(|| format!("%{id} is not a value"))?;
        Ok(match (op, &operands[2..]) {
            (Op::ConstantTrue | Op::SpecConstantTrue, _) => 1,
            (Op::ConstantFalse | Op::SpecConstantFalse | Op::ConstantNull, _) => 0,
            (Op::Constant | Op::SpecConstant, words) => {
                words.iter().rev().fold(0, |bits, &word| bits << 32 | u64::from(word))
            }
            (Op::SpecConstantOp, &[op, composite, index]) if op == Op::CompositeExtract as u32 => {
                self.constant(*self.parts(composite)?.get(index as usize).context("no such part")?)?
            }
            (Op::SpecConstantOp, [op, operands @ ..]) => {
                let values = operands.iter().map(|&id| Ok(self.constant(id)? as u32)).collect::<Result<Vec<_>>>()?;
                let op = Op::from_u32(*op).context("an opcode is unknown")?;
                fold(op, &values).with_context(|| format!("the runner does not fold {op:?} of {values:?}"))?.into()
            }
            _ => bail!("%{id} is not a scalar constant"),
        })
    }

    /// Whether `id` is a constant that no pipeline can change.
    pub fn is_literal(&self, id: Id) -> bool {
        let op = self.definition(id).map(|definition| definition.op);
        matches!(op, Some(Op::Constant | Op::ConstantComposite | Op::ConstantNull))
    }

    /// The value of each lane of a literal scalar or vector.
    pub fn literal_lanes(&self, id: Id) -> Option<Vec<f64>> {
        let (number, lanes) = self.numbers_in(id).filter(|_| self.is_literal(id))?;
        let value = |id| self.constant(id).ok().map(|bits| number.value_of(bits));
        match self.parts(id) {
            Ok(parts) => parts.iter().map(|&part| value(part)).collect(),
            Err(_) => Some(vec![value(id)?; lanes as usize]),
        }
    }

    /// The type of each lane of `value`, and their number, if it is a numeric scalar or vector.
    pub fn numbers_in(&self, value: Id) -> Option<(Number, u32)> {
        match self.type_of(value) {
            Type::Number(number) => Some((number, 1)),
            Type::Vector(number, lanes) => Some((number, lanes)),
            _ => None,
        }
    }

    pub fn is_float(&self, value: Id) -> bool {
        self.numbers_in(value).is_some_and(|(number, _)| number.class == Class::Float)
    }

    /// The length of each array type, and the number of invocations in each workgroup.
    pub fn sizes(&self) -> Result<Vec<u64>> {
        let product = |ids: &[Id]| ids.iter().try_fold(1_u64, |all, &id| Ok(all.saturating_mul(self.constant(id)?)));
        let size = |instruction: &Instruction| match (instruction.op, instruction.operands) {
            (Op::TypeArray, &[_, _, length]) => Some(self.constant(length)),
            (Op::ExecutionModeId, [_, mode, ids @ ..]) if *mode == ExecutionMode::LocalSizeId as u32 => {
                Some(product(ids))
            }
            (Op::SpecConstantComposite, [_, id, ids @ ..]) => {
                let builtin = self.decoration(*id, None, Decoration::BuiltIn);
                (builtin == Some(BuiltIn::WorkgroupSize as u32)).then(|| product(ids))
            }
            _ => None,
        };
        self.instructions.iter().filter_map(size).collect()
    }

    fn parts(&self, composite: Id) -> Result<&[Id]> {
        match self.definition(composite) {
            Some(Instruction { op: Op::ConstantComposite | Op::SpecConstantComposite, operands }) => Ok(&operands[2..]),
            _ => bail!("%{composite} is not a composite constant"),
        }
    }
}

/// `None` also where the result is undefined.
fn fold(op: Op, operands: &[u32]) -> Option<u32> {
    Some(match (op, operands) {
        (Op::UConvert | Op::SConvert, &[a]) => a,
        (Op::SNegate, &[a]) => a.wrapping_neg(),
        (Op::Not, &[a]) => !a,
        (Op::LogicalNot, &[a]) => a ^ 1,
        (Op::IAdd, &[a, b]) => a.wrapping_add(b),
        (Op::ISub, &[a, b]) => a.wrapping_sub(b),
        (Op::IMul, &[a, b]) => a.wrapping_mul(b),
        (Op::UDiv, &[a, b]) => a.checked_div(b)?,
        (Op::UMod, &[a, b]) => a.checked_rem(b)?,
        (Op::SDiv, &[a, b]) => (a as i32).checked_div(b as i32)? as u32,
        (Op::SRem | Op::SMod, &[a, b]) if (a | b) as i32 >= 0 => a.checked_rem(b)?,
        (Op::ShiftLeftLogical, &[a, b]) => a.checked_shl(b)?,
        (Op::ShiftRightLogical, &[a, b]) => a.checked_shr(b)?,
        (Op::ShiftRightArithmetic, &[a, b]) => (a as i32).checked_shr(b)? as u32,
        (Op::BitwiseAnd | Op::LogicalAnd, &[a, b]) => a & b,
        (Op::BitwiseOr | Op::LogicalOr, &[a, b]) => a | b,
        (Op::BitwiseXor | Op::LogicalNotEqual, &[a, b]) => a ^ b,
        (Op::IEqual | Op::LogicalEqual, &[a, b]) => (a == b).into(),
        (Op::INotEqual, &[a, b]) => (a != b).into(),
        (Op::ULessThan, &[a, b]) | (Op::UGreaterThan, &[b, a]) => (a < b).into(),
        (Op::ULessThanEqual, &[a, b]) | (Op::UGreaterThanEqual, &[b, a]) => (a <= b).into(),
        (Op::SLessThan, &[a, b]) | (Op::SGreaterThan, &[b, a]) => ((a as i32) < b as i32).into(),
        (Op::SLessThanEqual, &[a, b]) | (Op::SGreaterThanEqual, &[b, a]) => (a as i32 <= b as i32).into(),
        (Op::Select, &[condition, a, b]) => [b, a][usize::from(condition != 0)],
        _ => return None,
    })
}
