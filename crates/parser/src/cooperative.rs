//! Cooperative matrices. wgpu has two square shapes of floats, and no way to reach an element.

use crate::Parser;
use crate::binary::{self, Instruction};
use crate::ids::Definition;
use crate::instructions::wrong_types;
use spirv::{CooperativeMatrixLayout, Op as Spv, Scope};
use spv2wgsl_ir::{
    Contains, CooperativeMatrix, MatrixRole, Op, Result, Scalar, Space, Type, TypeKind, Value, malformed, question,
    unsupported,
};
use spv2wgsl_types::{Error, Feature, Setting};

impl Parser<'_> {
    /// The error for an index that selects no part of a `whole`.
    pub(crate) fn no_such_part(&self, whole: Type, otherwise: String) -> Error {
        match self.b.types.as_cooperative(whole) {
            Some(_) => unsupported("access to an element of a cooperative matrix"),
            None => malformed(otherwise),
        }
    }

    /// Whether a type of cooperative matrix has been accepted.
    #[inline]
    pub(crate) fn has_cooperative(&self) -> bool {
        self.declares_cooperative && self.options.target.has(Feature::CooperativeMatrix)
    }

    pub(crate) fn cooperative_type(&mut self, inst: Instruction<'_>) -> Result {
        if !self.options.target.has(Feature::CooperativeMatrix) {
            return Err(unsupported("cooperative matrices"));
        }
        let ([id, component, scope, rows, columns, role], _) = inst.split()?;
        let [scope, rows, columns, role] = self.shape_constants([scope, rows, columns, role])?;
        let role = *MatrixRole::ALL.get(role as usize).ok_or_else(|| malformed("a matrix has an unknown use"))?;
        let Some((scalar @ (Scalar::F16 | Scalar::F32), 1)) = self.ty(component)?.shape() else {
            return Err(unsupported("a cooperative matrix of other than 16- or 32-bit floats"));
        };
        let sizes = CooperativeMatrix::SHAPES.map(|(size, _)| size);
        let Some(size) = sizes.into_iter().find(|&size| [rows, columns] == [size.into(); 2]) else {
            return Err(unsupported(format_args!("a cooperative matrix of {rows} by {columns}"))
                .with_help("wgpu has 8 by 8 and 16 by 16"));
        };
        if scope != Scope::Subgroup as u32 {
            return Err(unsupported("a cooperative matrix of another scope than the subgroup"));
        }
        self.declares_cooperative = true;
        let ty = self.b.types.intern(TypeKind::Cooperative(CooperativeMatrix { scalar, size, role }));
        self.ids.define(id, Definition::Type(ty))
    }

    /// Hosts choose a shape by the device, so the default of a specialization constant would be a poor guess.
    fn shape_constants(&self, ids: [u32; 4]) -> Result<[u32; 4]> {
        let is_open = |&id: &u32| self.value(id).is_ok_and(|value| !self.b.is_constant(value));
        let open: Vec<_> = ids.into_iter().filter(is_open).flat_map(|id| self.spec_ids_behind(id)).collect();
        if !open.is_empty() {
            return Err(question("the shape of a cooperative matrix depends on specialization constants".into())
                .with_help("give the values that the host sets, as `constants`")
                .with_fix(|fix| {
                    open.iter().for_each(|(id, _)| _ = fix.constants.insert(id.to_string(), Setting::Open))
                }));
        }
        let [scope, rows, columns, role] = ids.map(|id| self.literal(id));
        Ok([scope?, rows?, columns?, role?])
    }

    /// An instruction whose result is a cooperative matrix. `None` if it is one that takes any type.
    pub(crate) fn cooperative(&mut self, op: Spv, ty: Type, operands: &[u32]) -> Result<Option<Value>> {
        let op = match op {
            Spv::Load | Spv::CopyObject | Spv::Undef | Spv::FunctionCall | Spv::Select | Spv::CompositeExtract => {
                return Ok(None);
            }
            Spv::CooperativeMatrixLoadKHR => {
                let ([pointer], place) = binary::split(operands)?;
                let (by_rows, [pointer, stride]) = self.elements(pointer, ty, place)?;
                return self
                    .emit(if by_rows { Op::CoopLoadRows } else { Op::CoopLoad }, ty, &[pointer, stride])
                    .map(Some);
            }
            Spv::CompositeConstruct | Spv::CompositeConstructReplicateEXT => {
                return match self.values(operands)?[..] {
                    [element] if self.b.is_zero(element) => Ok(Some(self.b.zero(ty))),
                    _ => Err(unsupported("a cooperative matrix that is filled with other than a constant zero")),
                };
            }
            Spv::CooperativeMatrixMulAddKHR => return self.multiply_add(ty, operands).map(Some),
            Spv::FAdd => Op::CoopAdd,
            Spv::FSub => Op::CoopSub,
            Spv::MatrixTimesScalar => Op::CoopScale,
            _ => return Err(unsupported(format_args!("Op{op:?} on a cooperative matrix"))),
        };
        self.emit(op, ty, &self.values(operands)?).map(Some)
    }

    fn multiply_add(&mut self, ty: Type, operands: &[u32]) -> Result<Value> {
        // The flags that may follow are about integers.
        let args = self.values(&binary::split::<3>(operands)?.0)?;
        let scalar = |ty: Type| self.b.types.as_cooperative(ty).map(|matrix| matrix.scalar).ok_or_else(wrong_types);
        let of_arg = |index: usize| scalar(self.b.ty(args[index]));
        if of_arg(0)? != of_arg(1)? || of_arg(2)? != scalar(ty)? {
            return Err(unsupported("a cooperative product whose factors, or whose addend and result, differ in type"));
        }
        self.emit(Op::CoopMultiplyAdd, ty, &args)
    }

    pub(crate) fn cooperative_store(&mut self, operands: &[u32]) -> Result {
        let ([pointer, matrix], place) = binary::split(operands)?;
        let matrix = self.value(matrix)?;
        if !self.has_cooperative() {
            return Err(wrong_types());
        }
        let (by_rows, [pointer, stride]) = self.elements(pointer, self.b.ty(matrix), place)?;
        self.emit(if by_rows { Op::CoopStoreRows } else { Op::CoopStore }, Type::VOID, &[pointer, stride, matrix])
            .map(drop)
    }

    /// Whether the elements of a matrix lie by rows, and their pointer and stride. `place` starts with the layout.
    fn elements(&mut self, pointer: u32, matrix: Type, place: &[u32]) -> Result<(bool, [Value; 2])> {
        let element = Type::from(self.b.types.as_cooperative(matrix).ok_or_else(wrong_types)?.scalar);
        let by_rows = match CooperativeMatrixLayout::from_u32(self.literal(binary::split::<1>(place)?.0[0])?) {
            Some(CooperativeMatrixLayout::RowMajorKHR) => true,
            Some(CooperativeMatrixLayout::ColumnMajorKHR) => false,
            _ => return Err(unsupported("a cooperative matrix that lies neither by rows nor by columns")),
        };
        let ([_, stride], access) = binary::split(place)?;
        let (pointer, mut stride) = (self.pointer(pointer, element)?, self.value(stride)?);
        if self.b.pointee(pointer) != element {
            return Err(unsupported("a cooperative matrix in an array of another type than its elements"));
        } else if self.b.op(pointer) == Op::Access && self.b.pointee(self.b.arg(pointer, 0)).lanes() > 0 {
            return Err(malformed("a cooperative matrix must lie in an array"));
        }
        if self.b.ty(stride).is_int() && self.b.ty(stride) != Type::U32 {
            stride = self.emit(Op::UConvert, Type::U32, &[stride])?;
        }
        self.memory_operands(pointer, access)?;
        Ok((by_rows, [pointer, stride]))
    }

    /// Checks that no cooperative matrix is in memory that has a layout, by whatever way a pointer was made.
    pub(crate) fn check_cooperative_memory(&self) -> Result {
        let misplaced = self.b.values.iter().find(|inst| {
            inst.ty.space().is_some_and(|space| !matches!(space, Space::Function | Space::Private))
                && self.b.types.contains(inst.ty.pointee(), Contains::COOPERATIVE)
        });
        misplaced.map_or(Ok(()), |inst| {
            Err(malformed("only a Function or Private variable can hold a cooperative matrix").at(inst.origin))
        })
    }
}
