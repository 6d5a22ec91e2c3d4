//! Finds a WGSL type for a laid-out SPIR-V type, and how the two correspond.

use super::padding::{halves_before, pad};
use super::{EVERY_MEMBER, MarksByMember};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spv2wgsl_ir::{
    Array, Contains, Global, Layout, MatrixLayout, Member, Module, Name, Scalar, Space, Struct, StructId, Table, Type,
    TypeKind, Types, Value, limits,
};

bitflags::bitflags! {
    /// How the scalars in a member must be stored, because of the way that the shader accesses them.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub(super) struct Marks: u8 {
        const ATOMIC = 1;
        /// Vectors become arrays, so that a write to one lane cannot touch the others.
        const LANES = 2;
        /// The next three come with `ATOMIC`, and say what such an operation works on or does.
        const OF_64_BITS = 4;
        const ADDS_FLOATS = 8;
        const COMPARES_FLOATS = 16;
    }
}

/// How a value of a SPIR-V type is stored in the WGSL type that is planned for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Same,
    /// A scalar as another of the same size: an atomic, or a `u32` for a bool.
    Word,
    /// A matrix as its transpose, whose own form is at this index in [`Planner::forms`].
    Transposed(u32),
    /// An array, matrix or vector as an array. `element` is an index into [`Planner::forms`], and `padded` says that
    /// each element is wrapped in a struct to get the right stride.
    Elements {
        element: u32,
        padded: bool,
    },
    /// A struct as another struct. The slots of its members start at this index in [`Planner::slots`].
    Members(u32),
}

/// Where a part of a struct is in the stored struct.
#[derive(Clone, Copy, Debug)]
pub(super) enum Slot {
    Member(u32, Form),
    /// The part is split over several members, whose slots start at this index. This happens only in read-only memory.
    Spread(u32),
}

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub ty: Type,
    pub form: Form,
    layout: Layout,
}

/// A type to plan, with all else that its plan depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Request {
    ty: Type,
    space: Space,
    matrix: MatrixLayout,
    marks: Marks,
    /// The variable, if it has marks on its members.
    marked: Option<Global>,
    /// Whether every vector is split into lanes, to need less alignment.
    packed: bool,
    /// The size to pad a struct to, or 0.
    stride: u32,
}

/// A member of a stored struct, while that is being planned.
#[derive(Clone, Copy)]
struct Field {
    name: Name,
    offset: u32,
    plan: Plan,
    slot: usize,
    /// Its index among the members, some of which are padding.
    member: u32,
}

type Fields = SmallVec<[Field; 16]>;

/// The most members that a part of a uniform buffer is spread over.
const MOST_SPREAD: u32 = 64;

pub(super) struct Planner<'a> {
    marks: &'a MarksByMember,
    /// The scalars that no type in a buffer can hold.
    emulated: Contains,
    has_float_atomics: bool,
    pub forms: Vec<Form>,
    pub slots: Vec<Slot>,
    known: FxHashMap<Request, Option<Plan>>,
    /// The structs that are stored as themselves, and so have their `@size`s settled.
    settled: Table<StructId, bool>,
    any_resized: bool,
    /// By element, stride and last member.
    padded_elements: FxHashMap<(Type, u32, Type), Type>,
}

impl<'a> Planner<'a> {
    pub fn new(marks: &'a MarksByMember, emulated: Contains, has_float_atomics: bool) -> Self {
        let (known, padded_elements) = Default::default();
        Self {
            marks,
            emulated,
            has_float_atomics,
            forms: Vec::new(),
            slots: Vec::new(),
            known,
            settled: Table::default(),
            any_resized: false,
            padded_elements,
        }
    }

    pub fn finish(&self, module: &mut Module) {
        if self.any_resized {
            module.types.refresh_layouts();
        }
    }

    /// `None` if no WGSL type has the layout.
    pub fn variable(&mut self, module: &mut Module, global: Global, space: Space, marked: bool) -> Option<Plan> {
        let (ty, marked) = (module.pointee(module[global].value), marked.then_some(global));
        if space == Space::Workgroup && marked.is_none() {
            return Some(Plan { ty, form: Form::Same, layout: module.types.layout(ty) });
        }
        let marks = self.marks_of(marked, Type::VOID, 0);
        let request = Request { ty, space, matrix: MatrixLayout::default(), marks, marked, packed: false, stride: 0 };
        self.plan(module, request)
    }

    fn marks_of(&self, marked: Option<Global>, parent: Type, member: u32) -> Marks {
        let of = |(parent, member)| {
            marked.and_then(|global| self.marks.get(&(global, parent, member))).copied().unwrap_or_default()
        };
        of((parent, member)) | of(EVERY_MEMBER)
    }

    /// Rules out `@size` in a type whose natural layout is already relied on.
    pub fn keep_unpadded(&mut self, types: &Types, ty: Type) {
        if let TypeKind::Struct(id) = types.kind(types.innermost(ty))
            && !std::mem::replace(&mut self.settled[id], true)
        {
            types.structs[id].members.iter().for_each(|member| self.keep_unpadded(types, member.ty));
        }
    }

    fn add_form(&mut self, form: Form) -> u32 {
        self.forms.push(form);
        self.forms.len() as u32 - 1
    }

    fn plan(&mut self, module: &mut Module, request: Request) -> Option<Plan> {
        let Request { ty, space, marks, .. } = request;
        let same = Plan { ty, form: Form::Same, layout: module.types.layout(ty) };
        let split = request.packed || !marks.is_empty();
        match module.types.kind(ty) {
            _ if space.is_buffer() && module.types.contains(ty, self.emulated) => None,
            TypeKind::Scalar(scalar) if marks.contains(Marks::ATOMIC) => {
                let ty = module.types.intern(TypeKind::Atomic(self.atomic_word(scalar, request)?));
                Some(Plan { ty, form: Form::Word, ..same })
            }
            // naga has no 16-bit integers in immediate data, and its HLSL misplaces them in a uniform buffer.
            _ if space.is_constant() && module.types.is_native(ty) && module.types.contains(ty, Contains::NARROW) => {
                None
            }
            TypeKind::Scalar(Scalar::Bool) if space.is_buffer() => {
                Some(Plan { ty: Type::U32, form: Form::Word, ..same })
            }
            TypeKind::Vector(scalar, lanes) if split || scalar == Scalar::Bool && space.is_buffer() => {
                self.elements(module, Request { ty: scalar.into(), ..request }, lanes, scalar.bytes(), Value::NONE)
            }
            // naga has no f16 in immediate data.
            _ if space == Space::Immediate && module.types.contains(ty, Contains::F16) => None,
            TypeKind::Matrix { scalar, columns, rows } if request.matrix.row_major && space.is_buffer() => {
                let matrix = MatrixLayout { row_major: false, ..request.matrix };
                let inner =
                    self.plan(module, Request { ty: Type::matrix(scalar, rows, columns), matrix, ..request })?;
                Some(Plan { form: Form::Transposed(self.add_form(inner.form)), ..inner })
            }
            // In a uniform buffer, naga's HLSL gives a column of more than two halves 16 bytes.
            TypeKind::Matrix { scalar, columns, rows }
                if split
                    || space.is_buffer() && request.matrix.stride != same.layout.align
                    || space == Space::Uniform && scalar == Scalar::F16 && rows > 2 =>
            {
                self.elements(
                    module,
                    Request { ty: Type::vector(scalar, rows), ..request },
                    columns,
                    request.matrix.stride,
                    Value::NONE,
                )
            }
            TypeKind::Array(array) => {
                let plan = self.elements(
                    module,
                    Request { ty: array.element, ..request },
                    array.count,
                    array.stride,
                    array.sized_by,
                )?;
                let unchanged = match plan.form {
                    Form::Elements { element, padded } => !padded && self.forms[element as usize] == Form::Same,
                    _ => false,
                };
                Some(if unchanged { Plan { ty, form: Form::Same, ..plan } } else { plan })
            }
            TypeKind::Struct(id) => {
                let request = Request { marks: Marks::empty(), matrix: MatrixLayout::default(), ..request };
                if let Some(&known) = self.known.get(&request) {
                    return known;
                }
                let plan = self.structure(module, request, id);
                self.known.insert(request, plan);
                plan
            }
            _ => Some(same),
        }
    }

    /// What the atomic that holds a scalar is of, if one can.
    fn atomic_word(&self, scalar: Scalar, Request { space, marks, .. }: Request) -> Option<Scalar> {
        let only_adds = marks & (Marks::ADDS_FLOATS | Marks::COMPARES_FLOATS) == Marks::ADDS_FLOATS;
        match scalar {
            Scalar::F32 if only_adds && self.has_float_atomics && space == Space::Storage => Some(scalar),
            _ if scalar.bits() == 32 || scalar.bits() == 64 && marks.contains(Marks::OF_64_BITS) => {
                Scalar::int(scalar.bits(), scalar.is_signed())
            }
            _ => None,
        }
    }

    /// The plan for a part that starts at a multiple of `offset`, and has `room` bytes.
    fn fit(&mut self, module: &mut Module, request: Request, offset: u32, room: u32) -> Option<Plan> {
        if request.space == Space::Workgroup {
            return self.plan(module, request);
        }
        let packings: &[bool] =
            if request.space == Space::Storage && !request.packed { &[false, true] } else { &[request.packed] };
        packings.iter().find_map(|&packed| {
            let plan = self.plan(module, Request { packed, ..request })?;
            let (mut size, mut align) = (plan.layout.size, plan.layout.align);
            if request.space == Space::Uniform && !plan.ty.is_numeric() {
                (size, align) = (size.checked_next_multiple_of(16)?, align.max(16));
            } else if module.types.is_native(plan.ty) && size > 16 {
                // In naga's MSL, three 64-bit lanes take the room of four.
                size = align;
            }
            (offset.is_multiple_of(align) && size <= room).then_some(plan)
        })
    }

    fn elements(
        &mut self,
        module: &mut Module,
        part: Request,
        count: u32,
        stride: u32,
        sized_by: Value,
    ) -> Option<Plan> {
        let declarable = match part.space {
            Space::Uniform => stride.is_multiple_of(16) && count as usize <= limits::ARRAY_ELEMENTS,
            space => space != Space::Immediate,
        };
        if !declarable || module.types.contains(part.ty, Contains::RUNTIME_ARRAY) {
            return None;
        }
        let explicit = part.space.is_buffer();
        let element =
            self.fit(module, Request { stride: if explicit { stride } else { 0 }, ..part }, stride, stride)?;
        let padded = explicit && element.layout.stride() != stride;
        let (stored, align) = if padded {
            self.padded_element(module, part.space, element, stride)?
        } else {
            (element.ty, element.layout.align)
        };
        let ty = module.types.intern(TypeKind::Array(Array { element: stored, count, stride: 0, sized_by }));
        let size = if explicit { stride } else { element.layout.stride() }.checked_mul(count.max(1))?;
        let form = Form::Elements { element: self.add_form(element.form), padded };
        Some(Plan { ty, form, layout: Layout { size, align } })
    }

    /// WGSL has no stride attribute, so the element goes in a struct of that size. Returns it and its alignment.
    fn padded_element(&mut self, module: &mut Module, space: Space, element: Plan, size: u32) -> Option<(Type, u32)> {
        let mut members = vec![Member { name: module.add_name("value"), ty: element.ty, ..Member::default() }];
        let align = pad(module, space, &mut members, 0..element.layout.size, size)?.max(element.layout.align);
        let ty = *self.padded_elements.entry((element.ty, size, members.last()?.ty)).or_insert_with(|| {
            let name = module.derive_name(Name::NONE, "Stride", format_args!("{size}"));
            module.types.new_struct(Struct { name, members, predeclared: false })
        });
        size.is_multiple_of(align).then_some((ty, align))
    }

    fn structure(&mut self, module: &mut Module, request: Request, id: StructId) -> Option<Plan> {
        let count = module.types.structs[id].members.len();
        let member = |module: &Module, index: usize| module.types.structs[id].members[index];
        let explicit = request.space.is_buffer();
        let mut order: SmallVec<[usize; 16]> = (0..count).collect();
        if explicit {
            order.sort_by_key(|&index| member(module, index).offset);
        }
        let first_slot = self.add_slots(count);
        let mut fields = Fields::with_capacity(count);
        for (position, &index) in order.iter().enumerate() {
            let Member { name, ty, offset, matrix, .. } = member(module, index);
            let next = order.get(position + 1).map(|&next| member(module, next).offset.unwrap_or(0));
            if module.types.contains(ty, Contains::RUNTIME_ARRAY)
                && (next.is_some() || module.types.as_array(ty).is_none())
            {
                return None;
            }
            let part = Request {
                ty,
                matrix,
                marks: self.marks_of(request.marked, request.ty, index as u32),
                stride: 0,
                ..request
            };
            let name = if name.is_some() || index == position {
                name
            } else {
                module.derive_name(name, "m", format_args!("{index}"))
            };
            self.place(
                module,
                part,
                name,
                offset.unwrap_or(0)..next.unwrap_or(u32::MAX),
                first_slot + index,
                &mut fields,
            )?;
        }
        if explicit && module.types.contains(request.ty, Contains::NARROW) {
            fields = self.with_halves_of_words(module, request.space, &fields)?;
        }
        let in_place = fields.len() == count
            && fields.iter().zip(first_slot..).all(|(field, slot)| {
                field.slot == slot
                    && field.plan.form == Form::Same
                    && field.plan.ty == member(module, slot - first_slot).ty
            });
        if !explicit && in_place {
            return Some(Plan { ty: request.ty, form: Form::Same, layout: module.types.layout(request.ty) });
        }
        let (members, layout) = lay_out(module, &mut fields, request)?;
        let padding = members.len() - fields.len();

        let declared = &mut module.types.structs[id].members;
        let same_sizes = declared.iter().zip(&members).all(|(declared, stored)| declared.size == stored.size);
        if in_place && padding == 0 && (same_sizes || !self.settled[id]) {
            declared.iter_mut().zip(&members).for_each(|(declared, stored)| declared.size = stored.size);
            self.settled[id] = true;
            self.any_resized |= !same_sizes;
            return Some(Plan { ty: request.ty, form: Form::Same, layout });
        }
        for field in &fields {
            self.slots[field.slot] = Slot::Member(field.member, field.plan.form);
        }
        let name = module.types.structs[id].name;
        let ty = module.types.new_struct(Struct { name, members, predeclared: false });
        Some(Plan { ty, form: Form::Members(first_slot as u32), layout })
    }

    /// The fields, and padding of 16 bits where a gap alone would not do.
    fn with_halves_of_words(&mut self, module: &mut Module, space: Space, fields: &[Field]) -> Option<Fields> {
        let has_shorts = module.types.is_native(Scalar::U16.into()) && space == Space::Storage;
        let ty = Type::from(if has_shorts { Scalar::U16 } else { Scalar::F16 });
        let plan = Plan { ty, form: Form::Same, layout: module.types.layout(ty) };
        let (mut all, mut end) = (Fields::new(), 0u32);
        for index in 0..=fields.len() {
            let next = match fields.get(index) {
                Some(field) if module.types.contains(field.plan.ty, Contains::NARROW) => field.offset,
                // A half may follow this struct, at the next 16 bytes.
                None if space == Space::Uniform => end.checked_next_multiple_of(16)?,
                _ => end,
            };
            for offset in (next - 2 * halves_before(space, end..next)..next).step_by(2) {
                all.push(Field { name: module.add_name("padding"), offset, plan, slot: self.add_slots(1), member: 0 });
            }
            if let Some(&field) = fields.get(index) {
                all.push(field);
                end = field.offset.checked_add(field.plan.layout.size)?;
            }
        }
        Some(all)
    }

    fn add_slots(&mut self, count: usize) -> usize {
        self.slots.extend(std::iter::repeat_n(Slot::Spread(0), count));
        self.slots.len() - count
    }

    /// Adds the fields for a part that lies within `bytes` of its struct.
    fn place(
        &mut self,
        module: &mut Module,
        part: Request,
        name: Name,
        bytes: std::ops::Range<u32>,
        slot: usize,
        fields: &mut Fields,
    ) -> Option<()> {
        if let Some(plan) = self.fit(module, part, bytes.start, bytes.end.saturating_sub(bytes.start)) {
            fields.push(Field { name, offset: bytes.start, plan, slot, member: 0 });
            return Some(());
        }
        let count = module.types.part_count(part.ty);
        if !part.space.is_constant() || !(1..=MOST_SPREAD).contains(&count) || fields.len() >= 4 * MOST_SPREAD as usize
        {
            return None;
        }
        let first_slot = self.add_slots(count as usize);
        self.slots[slot] = Slot::Spread(first_slot as u32);
        for index in 0..count {
            let ty = module.types.part(part.ty, Some(index))?;
            let (offset, matrix, suffix) = match module.types.kind(part.ty) {
                TypeKind::Vector(scalar, _) => {
                    (index * scalar.bytes(), part.matrix, "xyzw"[index as usize..][..1].to_owned())
                }
                TypeKind::Matrix { .. } if part.matrix.row_major => return None,
                TypeKind::Matrix { .. } => (index * part.matrix.stride, part.matrix, index.to_string()),
                TypeKind::Array(array) => (index * array.stride, part.matrix, index.to_string()),
                _ => {
                    let member = module.types.members(part.ty)[index as usize];
                    (
                        member.offset?,
                        member.matrix,
                        if member.name.is_some() { module.text(member.name).to_owned() } else { index.to_string() },
                    )
                }
            };
            let name = module.derive_name(name, "m", format_args!("_{suffix}"));
            self.place(
                module,
                Request { ty, matrix, ..part },
                name,
                bytes.start + offset..bytes.end,
                first_slot + index as usize,
                fields,
            )?;
        }
        Some(())
    }
}

/// The members of a struct that has each field at its offset, and its layout.
fn lay_out(module: &mut Module, fields: &mut [Field], request: Request) -> Option<(Vec<Member>, Layout)> {
    let mut members: Vec<Member> = Vec::with_capacity(fields.len());
    let (mut start, mut end, mut align) = (0, 0u32, 1);
    let explicit = request.space.is_buffer();
    if explicit && fields.first().is_some_and(|field| field.offset > 0) {
        Layout { size: end, align } = module.types.layout(Type::U32);
        members.push(Member { name: module.add_name("padding"), ty: Type::U32, ..Member::default() });
    }
    for field in fields {
        let natural = end.checked_next_multiple_of(field.plan.layout.align)?;
        let offset = if explicit { field.offset } else { natural };
        // In a uniform buffer, what follows a struct starts a new 16 bytes.
        let after_struct = members.last().is_some_and(|last| request.space == Space::Uniform && !last.ty.is_numeric());
        if offset < if after_struct { end.checked_next_multiple_of(16)? } else { end } {
            return None;
        } else if offset != natural {
            align = align.max(pad(module, request.space, &mut members, start..end, offset)?);
        }
        field.member = members.len() as u32;
        members.push(Member { name: field.name, ty: field.plan.ty, ..Member::default() });
        (start, end, align) = (offset, offset.checked_add(field.plan.layout.size)?, align.max(field.plan.layout.align));
    }
    let mut size = end.checked_next_multiple_of(align)?;
    if request.stride > size && request.stride.is_multiple_of(align) {
        align = align.max(pad(module, request.space, &mut members, start..end, request.stride)?);
        size = request.stride.checked_next_multiple_of(align)?;
    }
    (!members.is_empty() && size as usize <= limits::TYPE_BYTES).then_some((members, Layout { size, align }))
}
