//! Loads and stores in a variable whose stored type differs from its SPIR-V type.

use super::plan::{Form, Planner, Slot};
use super::{atomics, cooperative};
use spv2wgsl_ir::{Builder, Module, Op, OpSet, Result, Type, TypeKind, Types, Value};

/// Where a value of some SPIR-V type is.
#[derive(Clone, Copy)]
enum Place {
    At(Value, Form),
    /// Over several members of the struct that this points to, from this slot on.
    Spread(Value, u32),
    /// A column of a matrix that is stored as its transpose. `rows` points to that transpose, which has this `form`.
    Column {
        rows: Value,
        form: Form,
        transposed: Type,
        column: Value,
    },
    /// Not in memory: part of something read-only that had to be loaded whole to be indexed.
    Loaded(Value),
}

/// Lowers a load, store, atomic or length query.
pub(super) fn lower(b: &mut Builder, planner: &Planner<'_>, variable: Value, form: Form, inst: Value) -> Result<Value> {
    let (root, path) = b.path_of(b.arg(inst, 0));
    let index = b.element_index(root);
    let variable = b.element(variable, index);
    let (mut place, mut ty) = (Place::At(variable, form), b.pointee(root));
    for index in path {
        (place, ty) = planner.step(b, place, ty, index)?;
    }
    match (b.op(inst), place) {
        (Op::Store, _) => planner.store(b, place, ty, b.arg(inst, 1)).map(|()| Value::NONE),
        (Op::ArrayLength, Place::At(array, _)) => Ok(b.emit(Op::ArrayLength, Type::U32, &[array])),
        (op, Place::At(word, Form::Word)) if OpSet::ATOMIC.has(op) => atomics::lower(b, word, inst),
        (op, Place::At(element, Form::Same)) if op.moves_matrix() => cooperative::lower(b, Some(element), inst),
        (op, _) if op.moves_matrix() => cooperative::lower(b, None, inst),
        _ => planner.load(b, place, ty),
    }
}

/// Whether what a pointer leads to is stored as another array or struct, and so is copied a part at a time.
pub(super) fn is_part_by_part(module: &Module, planner: &Planner<'_>, mut form: Form, pointer: Value) -> bool {
    for index in module.path_of(pointer).1 {
        form = match (form, module.index(index)) {
            (Form::Elements { element, .. }, _) => planner.forms[element as usize],
            (Form::Members(first), Some(at)) => match planner.slots[(first + at) as usize] {
                Slot::Member(_, form) => form,
                Slot::Spread(_) => return true,
            },
            _ => return false,
        };
    }
    matches!(form, Form::Elements { .. } | Form::Members(_))
}

fn transposed(types: &Types, ty: Type) -> Type {
    match types.kind(ty) {
        TypeKind::Matrix { scalar, columns, rows } => Type::matrix(scalar, rows, columns),
        _ => ty,
    }
}

impl Planner<'_> {
    fn step(&self, b: &mut Builder, place: Place, ty: Type, index: Value) -> Result<(Place, Type)> {
        let known = b.index(index).filter(|&at| at < b.types.part_count(ty));
        let part_type = b.types.part(ty, known).unwrap_or_default();
        let part = match (place, known) {
            (Place::At(pointer, Form::Elements { element, padded }), _) => {
                let pointer = b.access(pointer, index);
                Place::At(if padded { b.part(pointer, 0) } else { pointer }, self.forms[element as usize])
            }
            (Place::At(rows, Form::Transposed(form)), _) => Place::Column {
                rows,
                form: self.forms[form as usize],
                transposed: transposed(&b.types, ty),
                column: index,
            },
            (Place::At(pointer, Form::Members(first)) | Place::Spread(pointer, first), Some(at)) => {
                match self.slots[(first + at) as usize] {
                    Slot::Member(member, form) => Place::At(b.part(pointer, member), form),
                    Slot::Spread(first) => Place::Spread(pointer, first),
                }
            }
            (Place::At(pointer, _), _) => Place::At(b.access(pointer, index), Form::Same),
            (Place::Column { rows, form, transposed, column }, _) => {
                let (row, row_type) = self.step(b, Place::At(rows, form), transposed, index)?;
                self.step(b, row, row_type, column)?.0
            }
            (Place::Spread(..) | Place::Loaded(_), _) => {
                let whole = self.load(b, place, ty)?;
                Place::Loaded(b.access(whole, index))
            }
        };
        Ok((part, part_type))
    }

    fn load(&self, b: &mut Builder, place: Place, ty: Type) -> Result<Value> {
        match place {
            Place::Loaded(value) => Ok(value),
            Place::At(pointer, Form::Same) => Ok(b.load(pointer)),
            Place::At(word, Form::Word) => Ok(atomics::load(b, word, ty)),
            Place::At(rows, Form::Transposed(form)) => {
                let rows = self.load(b, Place::At(rows, self.forms[form as usize]), transposed(&b.types, ty))?;
                Ok(b.emit(Op::Transpose, ty, &[rows]))
            }
            // Its parts are separate members, which a loop could not index, so each is loaded by itself.
            Place::Spread(..) => b.list_parts(ty, |b, index| self.load_part(b, place, ty, index)),
            _ => b.build_parts(ty, |b, index| self.load_part(b, place, ty, index)),
        }
    }

    fn load_part(&self, b: &mut Builder, place: Place, ty: Type, index: Value) -> Result<Value> {
        let (part, part_type) = self.step(b, place, ty, index)?;
        self.load(b, part, part_type)
    }

    fn store(&self, b: &mut Builder, place: Place, ty: Type, value: Value) -> Result {
        match place {
            Place::At(pointer, Form::Same) => _ = b.store(pointer, value),
            Place::At(word, Form::Word) => atomics::store(b, word, value),
            Place::At(rows, Form::Transposed(form)) => {
                let ty = transposed(&b.types, ty);
                let value = b.emit(Op::Transpose, ty, &[value]);
                self.store(b, Place::At(rows, self.forms[form as usize]), ty, value)?;
            }
            _ => b.for_each_part(ty, |b, index| {
                let ((part, part_type), part_value) = (self.step(b, place, ty, index)?, b.access(value, index));
                self.store(b, part, part_type, part_value)
            })?,
        }
        Ok(())
    }
}
