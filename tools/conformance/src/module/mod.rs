//! Reads the interface of a SPIR-V module. It shares nothing with the translator, so that a wrong
//! reflection shows as a difference.

mod layout;
mod usage;
mod varyings;
mod zeroed;

pub use usage::Uses;
pub use varyings::Locations;

use crate::number::{Class, Number};
use anyhow::{Context, Result, bail};
use spirv::{Capability, Decoration, Dim, ExecutionModel, ImageFormat, Op, StorageClass};
use spv2wgsl::{ConstantValue, ResourceKey, Role};
use std::collections::{BTreeMap, HashMap};

pub type Id = u32;

const HEADER_WORDS: usize = 5;

#[derive(Clone, Copy)]
struct Instruction<'a> {
    op: Op,
    operands: &'a [u32],
}

#[derive(Clone, Copy, Debug)]
pub enum Type<'a> {
    Bool,
    Number(Number),
    Vector(Number, u32),
    Matrix { number: Number, rows: u32, columns: u32 },
    Array { element: Id, length: Option<Id> },
    Struct(&'a [Id]),
    Image(Image),
    Sampler,
    SampledImage(Image),
    Pointer(Id),
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Image {
    pub class: Class,
    pub dim: Dim,
    pub depth: bool,
    pub arrayed: bool,
    pub multisampled: bool,
    pub storage: bool,
    pub format: ImageFormat,
}

#[derive(Clone, Copy, Debug)]
pub struct Variable {
    pub id: Id,
    pub class: StorageClass,
    /// The type that it holds.
    pub ty: Id,
}

#[derive(Clone, Debug)]
pub struct EntryPoint {
    pub model: ExecutionModel,
    pub function: Id,
    pub name: String,
    interface: Vec<Id>,
}

/// A scalar specialization constant. A boolean is a 32-bit 0 or 1.
#[derive(Clone, Copy, Debug)]
pub struct SpecConstant {
    pub result: Id,
    pub id: u32,
    pub number: Number,
    pub boolean: bool,
    pub bits: u64,
}

#[derive(Default)]
pub struct Module<'a> {
    header: &'a [u32],
    instructions: Vec<Instruction<'a>>,
    types: HashMap<Id, Type<'a>>,
    constants: HashMap<Id, Instruction<'a>>,
    names: HashMap<Id, String>,
    /// By target and, of a struct, member.
    decorations: HashMap<(Id, Option<u32>), Vec<&'a [u32]>>,
    pub variables: Vec<Variable>,
    pub entry_points: Vec<EntryPoint>,
    pub spec_constants: Vec<SpecConstant>,
}

impl<'a> Module<'a> {
    pub fn read(words: &'a [u32]) -> Result<Self> {
        let (header, mut rest) = words.split_at_checked(HEADER_WORDS).context("the header is cut short")?;
        let mut module = Self { header, ..Self::default() };
        while let Some(&first) = rest.first() {
            let words = rest.split_off(..(first >> 16).max(1) as usize).context("an instruction is cut short")?;
            let op = Op::from_u32(first & 0xffff).context("an opcode is unknown")?;
            let instruction = Instruction { op, operands: &words[1..] };
            module.instructions.push(instruction);
            module.declare(instruction)?;
        }
        Ok(module)
    }

    fn declare(&mut self, instruction: Instruction<'a>) -> Result<()> {
        let Instruction { op, operands } = instruction;
        match (op, operands) {
            (Op::Name, &[target, ref name @ ..]) => drop(self.names.insert(target, string(name).0)),
            (Op::Decorate, [target, rest @ ..]) => self.decorations.entry((*target, None)).or_default().push(rest),
            (Op::MemberDecorate, &[target, member, ref rest @ ..]) => {
                self.decorations.entry((target, Some(member))).or_default().push(rest);
            }
            (Op::GroupDecorate, [group, targets @ ..]) => {
                targets.iter().for_each(|&target| self.apply_group(*group, (target, None)));
            }
            (Op::GroupMemberDecorate, [group, targets @ ..]) => {
                targets.as_chunks().0.iter().for_each(|&[ty, member]| self.apply_group(*group, (ty, Some(member))));
            }
            (Op::EntryPoint, &[model, function, ref rest @ ..]) => {
                let model = ExecutionModel::from_u32(model).context("an execution model is unknown")?;
                let (name, interface) = string(rest);
                self.entry_points.push(EntryPoint { model, function, name, interface: interface.to_vec() });
            }
            (Op::Variable, &[pointer, id, class, ..]) if class != StorageClass::Function as u32 => {
                let class = StorageClass::from_u32(class).context("a storage class is unknown")?;
                let Type::Pointer(ty) = self.ty(pointer) else { bail!("%{id} is not a pointer") };
                self.variables.push(Variable { id, class, ty });
            }
            (Op::SpecConstant | Op::SpecConstantTrue | Op::SpecConstantFalse, &[ty, result, ..]) => {
                self.constants.insert(result, instruction);
                if let Some(id) = self.decoration(result, None, Decoration::SpecId) {
                    let (number, boolean) = match self.ty(ty) {
                        Type::Number(number) => (number, false),
                        _ => (Number::U32, true),
                    };
                    let bits = self.constant(result)?;
                    self.spec_constants.push(SpecConstant { result, id, number, boolean, bits });
                }
            }
            (Op::Constant | Op::ConstantTrue | Op::ConstantFalse | Op::SpecConstantOp, &[_, result, ..]) => {
                self.constants.insert(result, instruction);
            }
            (_, &[id, ref rest @ ..]) => {
                if let Some(ty) = self.declared_type(op, rest) {
                    self.types.insert(id, ty);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn apply_group(&mut self, group: Id, target: (Id, Option<u32>)) {
        let decorations = self.decorations.get(&(group, None)).cloned().unwrap_or_default();
        self.decorations.entry(target).or_default().extend(decorations);
    }

    fn declared_type(&self, op: Op, operands: &'a [u32]) -> Option<Type<'a>> {
        let number = |class, bits: u32| Type::Number(Number { class, bytes: bits as usize / 8 });
        Some(match (op, operands) {
            (Op::TypeBool, _) => Type::Bool,
            (Op::TypeInt, &[bits, 0]) => number(Class::Unsigned, bits),
            (Op::TypeInt, &[bits, _]) => number(Class::Signed, bits),
            (Op::TypeFloat, &[bits]) => number(Class::Float, bits),
            (Op::TypeVector | Op::TypeMatrix, &[part, count]) => match self.ty(part) {
                Type::Number(number) => Type::Vector(number, count),
                Type::Vector(number, rows) => Type::Matrix { number, rows, columns: count },
                // Vectors of booleans are in no interface.
                _ => Type::Bool,
            },
            (Op::TypeArray, &[element, length]) => Type::Array { element, length: Some(length) },
            (Op::TypeRuntimeArray, &[element]) => Type::Array { element, length: None },
            (Op::TypeStruct, members) => Type::Struct(members),
            (Op::TypeImage, &[texel, dim, depth, arrayed, multisampled, sampled, format, ..]) => {
                let Type::Number(Number { class, .. }) = self.ty(texel) else { return None };
                let (dim, format) = (Dim::from_u32(dim)?, ImageFormat::from_u32(format)?);
                let (depth, arrayed, multisampled) = (depth == 1, arrayed == 1, multisampled == 1);
                let storage = sampled == 2 && dim != Dim::DimSubpassData;
                Type::Image(Image { class, dim, depth, arrayed, multisampled, storage, format })
            }
            (Op::TypeSampler, _) => Type::Sampler,
            (Op::TypeSampledImage, &[image]) => match self.ty(image) {
                Type::Image(image) => Type::SampledImage(image),
                _ => return None,
            },
            (Op::TypePointer, &[_, pointee]) => Type::Pointer(pointee),
            _ => return None,
        })
    }

    pub fn ty(&self, id: Id) -> Type<'a> {
        self.types.get(&id).copied().unwrap_or(Type::Other)
    }

    /// The first operand of a decoration, or 0 if it takes none.
    pub fn decoration(&self, target: Id, member: Option<u32>, decoration: Decoration) -> Option<u32> {
        let words = self.decorations.get(&(target, member))?.iter().find(|words| words[0] == decoration as u32)?;
        Some(words.get(1).copied().unwrap_or(0))
    }

    pub fn has_decoration(&self, decoration: Decoration) -> bool {
        self.decorations.values().flatten().any(|words| words[0] == decoration as u32)
    }

    pub fn has_capability(&self, capability: Capability) -> bool {
        self.instructions.iter().any(|i| i.op == Op::Capability && i.operands == [capability as u32])
    }

    /// The length of the shortest array that has elements to choose from.
    pub fn shortest_array(&self) -> Option<u64> {
        let length = |ty: &Type| match *ty {
            Type::Array { length, .. } => self.constant(length?).ok().filter(|&length| length > 1),
            _ => None,
        };
        self.types.values().filter_map(length).min()
    }

    pub fn runtime_descriptor_arrays(&self) -> impl Iterator<Item = ResourceKey> {
        let arrays = self.variables.iter().filter(|v| matches!(self.ty(v.ty), Type::Array { length: None, .. }));
        arrays.filter_map(|variable| {
            let set = self.decoration(variable.id, None, Decoration::DescriptorSet)?;
            let binding = self.decoration(variable.id, None, Decoration::Binding)?;
            Some(ResourceKey::Descriptor { set, binding, element: 0, role: Role::Resource })
        })
    }

    /// Sets specialization constants, by id in decimal or by name.
    pub fn specialize(&mut self, values: &BTreeMap<String, impl Copy + Into<ConstantValue>>) {
        for constant in &mut self.spec_constants {
            let by_name = || values.get(self.names.get(&constant.result)?);
            if let Some(&value) = values.get(&constant.id.to_string()).or_else(by_name) {
                let (number, value) = (constant.number, value.into());
                let integer = value.to_integer().filter(|_| number.class != Class::Float);
                constant.bits = integer.map_or_else(|| number.bits_of(value.to_f64()), |integer| number.wrap(integer));
            }
        }
    }

    /// The bits of a scalar constant. It folds the operations that size arrays in practice.
    pub fn constant(&self, id: Id) -> Result<u64> {
        if let Some(constant) = self.spec_constants.iter().find(|constant| constant.result == id) {
            return Ok(constant.bits);
        }
        let instruction = self.constants.get(&id).with_context(|| format!("%{id} is not a scalar constant"))?;
        Ok(match (instruction.op, &instruction.operands[2..]) {
            (Op::ConstantTrue | Op::SpecConstantTrue, _) => 1,
            (Op::SpecConstantOp, [op, operands @ ..]) => {
                let operands = operands.iter().map(|&id| Ok(self.constant(id)? as u32)).collect::<Result<Vec<_>>>()?;
                u64::from(match (Op::from_u32(*op), &operands[..]) {
                    (Some(Op::IAdd), &[a, b]) => a.wrapping_add(b),
                    (Some(Op::ISub), &[a, b]) => a.wrapping_sub(b),
                    (Some(Op::IMul), &[a, b]) => a.wrapping_mul(b),
                    (Some(Op::UDiv | Op::SDiv), &[a, b @ (1..)]) => a / b,
                    (Some(Op::ShiftLeftLogical), &[a, b]) => a.wrapping_shl(b),
                    (Some(Op::ShiftRightLogical), &[a, b]) => a.wrapping_shr(b),
                    (op, _) => bail!("the runner does not fold {op:?}"),
                })
            }
            (_, words) => words.iter().rev().fold(0, |bits, &word| bits << 32 | u64::from(word)),
        })
    }
}

/// The string at the start of `words`, and the words after it.
fn string(words: &[u32]) -> (String, &[u32]) {
    let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).take_while(|&byte| byte != 0).collect();
    (String::from_utf8_lossy(&bytes).into_owned(), words.get(bytes.len() / 4 + 1..).unwrap_or_default())
}
