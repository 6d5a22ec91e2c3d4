//! Reads the interface of a SPIR-V module. It shares nothing with the translator, so that a wrong
//! reflection shows as a difference.

mod constants;
mod flow;
mod layout;
mod loops;
mod purposes;
mod usage;
mod varyings;

pub use layout::Field;
pub use loops::LoopExit;
pub use purposes::{Purpose, Purposes};
pub use usage::Uses;
pub use varyings::{Location, Locations};

use crate::number::{Class, Number};
use anyhow::{Context, Result, bail};
use rspirv::grammar::{INSTRUCTION_TABLE, OperandKind};
use spirv::{Decoration, Dim, ExecutionModel, GlslStd450Op, ImageFormat, Op, StorageClass};
use spv2wgsl::{ResourceKey, Role};
use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

pub type Id = u32;

const HEADER_WORDS: usize = 5;

#[derive(Clone, Copy)]
pub struct Instruction<'a> {
    pub op: Op,
    pub operands: &'a [u32],
}

#[derive(Clone, Copy, Debug)]
pub enum Type<'a> {
    /// With the number of lanes.
    Bool(u32),
    Number(Number),
    Vector(Number, u32),
    Matrix {
        number: Number,
        rows: u32,
        columns: u32,
    },
    Array {
        element: Id,
        length: Option<Id>,
    },
    Struct(&'a [Id]),
    Image(Image),
    Sampler,
    SampledImage(Image),
    AccelerationStructure,
    Pointer(StorageClass, Id),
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

#[derive(Clone, Default)]
pub struct Module<'a> {
    pub header: &'a [u32],
    pub instructions: Vec<Instruction<'a>>,
    types: HashMap<Id, Type<'a>>,
    /// The instruction that gives each value.
    definitions: HashMap<Id, Instruction<'a>>,
    names: HashMap<Id, String>,
    /// By target and, of a struct, member.
    decorations: HashMap<(Id, Option<u32>), Vec<&'a [u32]>>,
    glsl_set: Option<Id>,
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
        if let (true, &[_, result, ..]) = (has_typed_result(op), operands) {
            self.definitions.insert(result, instruction);
        }
        match (op, operands) {
            (Op::Name, &[target, ref name @ ..]) => drop(self.names.insert(target, string(name).0)),
            (Op::ExtInstImport, [set, name @ ..]) if string(name).0 == "GLSL.std.450" => self.glsl_set = Some(*set),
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
                let Type::Pointer(_, ty) = self.ty(pointer) else { bail!("%{id} is not a pointer") };
                self.variables.push(Variable { id, class, ty });
            }
            (Op::UntypedVariableKHR, &[_, id, class, ty, ..]) => {
                let class = StorageClass::from_u32(class).context("a storage class is unknown")?;
                self.variables.push(Variable { id, class, ty });
            }
            (Op::SpecConstant | Op::SpecConstantTrue | Op::SpecConstantFalse, &[ty, result, ..]) => {
                if let Some(id) = self.decoration(result, None, Decoration::SpecId) {
                    let (number, boolean) = match self.ty(ty) {
                        Type::Number(number) => (number, false),
                        _ => (Number::U32, true),
                    };
                    let bits = self.constant(result)?;
                    self.spec_constants.push(SpecConstant { result, id, number, boolean, bits });
                }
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
            (Op::TypeBool, _) => Type::Bool(1),
            (Op::TypeInt, &[bits, 0]) => number(Class::Unsigned, bits),
            (Op::TypeInt, &[bits, _]) => number(Class::Signed, bits),
            (Op::TypeFloat, &[bits]) => number(Class::Float, bits),
            // One of another encoding is seeded and compared as its bits.
            (Op::TypeFloat, &[bits @ (8 | 16), _]) => number(Class::Unsigned, bits),
            (Op::TypeVector | Op::TypeMatrix, &[part, count]) => match self.ty(part) {
                Type::Number(number) => Type::Vector(number, count),
                Type::Vector(number, rows) => Type::Matrix { number, rows, columns: count },
                _ => Type::Bool(count),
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
            (Op::TypeAccelerationStructureKHR, _) => Type::AccelerationStructure,
            (Op::TypeSampledImage, &[image]) => match self.ty(image) {
                Type::Image(image) => Type::SampledImage(image),
                _ => return None,
            },
            (Op::TypePointer, &[class, pointee]) => Type::Pointer(StorageClass::from_u32(class)?, pointee),
            _ => return None,
        })
    }

    pub fn ty(&self, id: Id) -> Type<'a> {
        self.types.get(&id).copied().unwrap_or(Type::Other)
    }

    /// What is left of a type without its arrays.
    pub fn element_type(&self, id: Id) -> Type<'a> {
        match self.ty(id) {
            Type::Array { element, .. } => self.element_type(element),
            ty => ty,
        }
    }

    pub fn definition(&self, value: Id) -> Option<Instruction<'a>> {
        self.definitions.get(&value).copied()
    }

    /// The id of the type of `value`, or 0 if it is no value.
    pub fn type_id_of(&self, value: Id) -> Id {
        self.definition(value).map_or(0, |definition| definition.operands[0])
    }

    pub fn type_of(&self, value: Id) -> Type<'a> {
        self.ty(self.type_id_of(value))
    }

    /// The first operand of a decoration, or 0 if it takes none.
    pub fn decoration(&self, target: Id, member: Option<u32>, decoration: Decoration) -> Option<u32> {
        let words = self.decorations.get(&(target, member))?.iter().find(|words| words[0] == decoration as u32)?;
        Some(words.get(1).copied().unwrap_or(0))
    }

    /// The instruction of GLSL.std.450 that `instruction` is, if it is one.
    pub fn glsl_op(&self, Instruction { op, operands }: Instruction) -> Option<GlslStd450Op> {
        match (op, operands) {
            (Op::ExtInst, &[_, _, set, number, ..]) if Some(set) == self.glsl_set => GlslStd450Op::from_u32(number),
            _ => None,
        }
    }

    /// The length of the shortest array that has elements to choose from.
    pub fn shortest_array(&self) -> Option<u64> {
        let length = |ty: &Type| match *ty {
            Type::Array { length, .. } => self.constant(length?).ok().filter(|&length| length > 1),
            _ => None,
        };
        self.types.values().filter_map(length).min()
    }

    pub fn has_device_addresses(&self) -> bool {
        let class = StorageClass::PhysicalStorageBuffer as u32;
        let mut pointers =
            self.instructions.iter().filter(|i| matches!(i.op, Op::TypePointer | Op::TypeUntypedPointerKHR));
        pointers.any(|pointer| pointer.operands.get(1) == Some(&class))
    }

    pub fn runtime_descriptor_arrays(&self) -> impl Iterator<Item = ResourceKey> {
        let arrays = self.variables.iter().filter(|v| matches!(self.ty(v.ty), Type::Array { length: None, .. }));
        arrays.filter_map(|variable| self.key_of(variable))
    }

    /// Each with the class of its channels.
    pub fn texel_buffers_without_format(&self) -> impl Iterator<Item = (ResourceKey, Class)> {
        self.variables.iter().filter_map(|variable| match self.element_type(variable.ty) {
            Type::Image(image) | Type::SampledImage(image)
                if (image.dim, image.format) == (Dim::DimBuffer, ImageFormat::Unknown) =>
            {
                Some((self.key_of(variable)?, image.class))
            }
            _ => None,
        })
    }

    fn key_of(&self, variable: &Variable) -> Option<ResourceKey> {
        let set = self.decoration(variable.id, None, Decoration::DescriptorSet)?;
        let binding = self.decoration(variable.id, None, Decoration::Binding)?;
        Some(ResourceKey::Descriptor { set, binding, element: 0, role: Role::Resource })
    }
}

/// Whether the first two operands of `op` are a type and a result.
fn has_typed_result(op: Op) -> bool {
    static TYPED: LazyLock<HashSet<Op>> = LazyLock::new(|| {
        let kinds = INSTRUCTION_TABLE.iter().filter_map(|known| Some((known.opcode, known.operands.first()?.kind)));
        kinds.filter(|&(_, kind)| kind == OperandKind::IdResultType).map(|(op, _)| op).collect()
    });
    TYPED.contains(&op)
}

/// The string at the start of `words`, and the words after it.
fn string(words: &[u32]) -> (String, &[u32]) {
    let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).take_while(|&byte| byte != 0).collect();
    (String::from_utf8_lossy(&bytes).into_owned(), words.get(bytes.len() / 4 + 1..).unwrap_or_default())
}
