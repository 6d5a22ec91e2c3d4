//! Gives each buffer and workgroup variable a WGSL type whose bytes lie where SPIR-V says, and
//! converts at each load and store.
//!
//! ```text
//! struct { RowMajor m: mat3x2 }          struct { m: mat2x3 }
//! load (access %u, 0u)                   transpose (load (access %u, 0u))
//! ```
//!
//! WGSL computes offsets and strides itself, has no row-major matrices, and makes atomicity a type.
//! Most variables keep their type, with `@size` for padding. Where no struct can have the layout,
//! the variable is an array of words.

mod address;
mod atomics;
mod buffers;
mod cooperative;
mod joins;
mod padding;
mod plan;
mod structured;
mod words;

use crate::Context;
use crate::common::halves::HalfUses;
use crate::common::outlining::Outliner;
use buffers::{describe, is_writable, share_bindings};
use plan::{Form, Marks, Planner};
use rustc_hash::FxHashMap;
use spv2wgsl_ir::{
    Builder, Contains, Edit, EntryPoint, Global, Inst, MemoryFlags, Module, Name, Op, OpSet, Result, Scalar, Space,
    Table, Type, TypeKind, Value, malformed, rewrite_with, rule,
};
use spv2wgsl_types::{Feature, PushConstants};

/// How a variable is used.
#[derive(Clone, Copy, Default)]
struct Usage {
    used: bool,
    written: bool,
    /// It is to be writable whether or not it is written, unless the options say otherwise.
    prefers_writable: bool,
    /// The marks of all its members together.
    marks: Marks,
    /// It is reached by byte offset, or through blocks of different types.
    untyped: bool,
    /// Something that holds less than a word is stored in it.
    stores_part_of_word: bool,
    /// It is reached by byte offset, so its type does not tell which bytes are in use.
    by_offset: bool,
    /// The most bytes that one load reads, up to [`words::WIDEST`].
    widest_load: u32,
}

/// How a variable is declared in WGSL.
#[derive(Clone, Copy, Default)]
enum Storage {
    #[default]
    Unchanged,
    Structured(Value, Form),
    Words(Value),
}

type MarksByMember = FxHashMap<(Global, Type, u32), Marks>;

/// Stands for a member in [`MarksByMember`], where marks apply to the whole variable.
const EVERY_MEMBER: (Type, u32) = (Type::VOID, u32::MAX);

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    let emulated = emulated_scalars(b, context);
    let mut found = survey(b)?;
    if b.globals
        .handles()
        .map(|global| found.usage[global])
        .any(|it| it.stores_part_of_word || it.marks.contains(Marks::LANES))
    {
        joins::run(b, emulated)?;
        found = survey(b)?;
    }
    let Survey { mut usage, mut marks, has_atomics, copies } = found;
    for global in b.globals.handles() {
        if !usage[global].used {
            continue;
        }
        describe(b, global)?;
        if is_watched(b, global) {
            usage[global].marks |= Marks::ATOMIC;
            let of_all = usage[global].marks & (Marks::ATOMIC | Marks::OF_64_BITS);
            marks.insert((global, EVERY_MEMBER.0, EVERY_MEMBER.1), of_all);
        }
    }
    let views = share_bindings(b, context, &mut usage);

    let mut planner = Planner::new(&marks, emulated, context.options.device_has(Feature::ShaderFloat32Atomic));
    for global in b.globals.handles().filter(|&global| usage[global].untyped) {
        if b.space(b[global].value) == Some(Space::Workgroup) {
            planner.keep_unpadded(&b.types, b.pointee(b[global].value));
        }
    }
    // A payload's size is settled, since another stage must have the same.
    for variable in b.entry_points.iter().flat_map(EntryPoint::attached) {
        planner.keep_unpadded(&b.types, b.pointee(variable));
    }
    let mut storage: Table<Global, Storage> = Table::default();
    let mut changed = has_atomics;
    for global in b.globals.handles().filter(|&global| usage[global].used) {
        if matches!(storage[global], Storage::Unchanged) {
            let declared = declare(b, context, &mut planner, global, usage[global], &views[global]);
            let declared = declared.map_err(|error| error.at(b[b[global].value].origin))?;
            if !matches!(declared, Storage::Unchanged) {
                views[global].iter().chain([&global]).for_each(|&view| storage[view] = declared);
                changed = true;
            }
        }
    }
    planner.finish(b);
    if !changed {
        return Ok(());
    }
    let storage_of = |module: &Module, pointer| {
        module.as_global(module.root_of(pointer)).map_or(Storage::Unchanged, |global| storage[global])
    };
    let mut outliner = Outliner::default();
    for copy in copies {
        let is_part_by_part = match storage_of(b, b.arg(copy, 0)) {
            Storage::Unchanged => false,
            Storage::Structured(_, form) => structured::is_part_by_part(b, &planner, form, b.arg(copy, 0)),
            Storage::Words(_) => true,
        };
        if is_part_by_part {
            outliner.count_access(b, copy);
        }
    }
    let reaches_shared = |b: &Module, inst: &Inst| {
        b.space(inst.first()).is_some_and(Space::is_shared) && OpSet::THROUGH_POINTER.has(inst.op)
    };
    let mut edits = rule(reaches_shared, |b, value| {
        let (op, pointer) = (b.op(value), b.arg(value, 0));
        let is_atomic = OpSet::ATOMIC.has(op);
        let result = match storage_of(b, pointer) {
            // An atomic load from a variable that nothing writes, which therefore got no atomic type.
            Storage::Unchanged if is_atomic => b.load(pointer),
            Storage::Unchanged => return Ok(Edit::Keep),
            // Each load and store builds its own pointer into the new variable, so the old accesses go.
            _ if matches!(op, Op::Access | Op::AtOffset | Op::Element) => return Ok(Edit::Remove),
            Storage::Structured(variable, form) => outliner
                .expand_access(b, value, &mut |b, access| structured::lower(b, &planner, variable, form, access))?,
            Storage::Words(variable) => {
                outliner.expand_access(b, value, &mut |b, access| words::lower(b, variable, access))?
            }
        };
        Ok(if b.ty(value) == Type::VOID { Edit::Remove } else { Edit::Replace(result) })
    });
    let outcome = rewrite_with(b, &mut edits);
    outliner.finish(b);
    outcome
}

/// The scalars that no WGSL type holds in the same bytes, so that a buffer with one is an array of words.
fn emulated_scalars(module: &Module, context: Context<'_>) -> Contains {
    let has_halves =
        module.globals.iter().any(|global| module.types.contains(module.pointee(global.value), Contains::F16));
    if has_halves && !HalfUses::of(module, context).need_f16 {
        Contains::EMULATED_INT | Contains::F16
    } else {
        Contains::EMULATED_INT
    }
}

struct Survey {
    usage: Table<Global, Usage>,
    marks: MarksByMember,
    has_atomics: bool,
    /// The loads and stores of more than a vector.
    copies: Vec<Value>,
}

fn survey(module: &Module) -> Result<Survey> {
    let (mut usage, mut marks) = (Table::<Global, Usage>::of(&module.globals), MarksByMember::default());
    let mut outcome = Ok(());
    let mut note = |inst: &Inst| {
        let (is_atomic, pointer) = (OpSet::ATOMIC.has(inst.op), inst.first());
        let Some(space) = module.space(pointer) else { return };
        let writes = inst.op == Op::Store || inst.op.stores_matrix() || is_atomic && inst.op != Op::AtomicLoad;
        if writes && space.is_constant() || is_atomic && !matches!(space, Space::Storage | Space::Workgroup) {
            outcome = Err(malformed("this kind of memory cannot be written this way").at(inst.origin));
        }
        let Some(global) = module.as_global(module.root_of(pointer)).filter(|_| space.is_shared()) else {
            return;
        };
        let usage = &mut usage[global];
        usage.used = true;
        usage.written |= writes;
        usage.untyped |= inst.op == Op::AtOffset;
        usage.by_offset |= inst.op == Op::AtOffset;
        if inst.op == Op::Load {
            let bytes = inst.ty.shape().map_or(words::WIDEST, |(scalar, lanes)| scalar.bytes() * lanes);
            usage.widest_load = usage.widest_load.max(bytes.min(words::WIDEST));
        }
        if inst.op == Op::Store || is_atomic {
            usage.stores_part_of_word |= module.types.contains(module.pointee(pointer), Contains::NARROW);
            let (member, mark) = mark(module, pointer, inst.op);
            if !mark.is_empty() {
                usage.marks |= mark;
                *marks.entry((global, member.0, member.1)).or_default() |= mark;
            }
        }
    };
    let (mut has_atomics, mut copies) = (false, Vec::new());
    module.visit_functions(|value, inst| {
        let (pointer, is_atomic) = (module.ty(inst.first()), OpSet::ATOMIC.has(inst.op));
        let is_own = pointer.points_into(Space::Function) || pointer.points_into(Space::Private);
        if is_atomic || pointer.is_pointer() && !is_own && inst.op != Op::Access {
            has_atomics |= is_atomic;
            note(inst);
            if matches!(inst.op, Op::Load | Op::Store)
                && pointer.pointee().lanes() == 0
                && !pointer.points_into(Space::Handle)
            {
                copies.push(value);
            }
        }
    });
    outcome.map(|()| Survey { usage, marks, has_atomics, copies })
}

/// What a write or an atomic demands, and the innermost struct member on its path.
fn mark(module: &Module, pointer: Value, op: Op) -> ((Type, u32), Marks) {
    let steps = || {
        std::iter::successors(Some(pointer), |&step| Some(module.arg(step, 0)))
            .take_while(|&step| module.op(step) == Op::Access)
    };
    let whole = |step: Value| module.pointee(module.arg(step, 0));
    let member = steps().find(|&step| module.types.as_struct(whole(step)).is_some());
    let member = member.map_or((Type::VOID, 0), |step| (whole(step), module.index(module.arg(step, 1)).unwrap_or(0)));
    let row_major = module.types.members(member.0).get(member.1 as usize).is_some_and(|member| member.matrix.row_major);
    // WGSL may write a whole vector to change one lane, which races with writes to the others.
    let into_vector =
        steps().next().is_some_and(|step| whole(step).lanes() > 1 || whole(step).is_numeric() && row_major);
    let mut marks = match op {
        Op::Store => return (member, if into_vector { Marks::LANES } else { Marks::empty() }),
        Op::AtomicFAdd => Marks::ATOMIC | Marks::ADDS_FLOATS,
        Op::AtomicFMin | Op::AtomicFMax => Marks::ATOMIC | Marks::COMPARES_FLOATS,
        _ => Marks::ATOMIC,
    };
    marks.set(Marks::OF_64_BITS, atomics::is_wide(module, pointer));
    (member, marks)
}

/// Whether each access to a buffer must go to memory, which WGSL promises only of atomics.
fn is_watched(module: &Module, global: Global) -> bool {
    module.space(module[global].value) == Some(Space::Storage)
        && module[global].decorations.memory.contains(MemoryFlags::ATOMIC_ONLY)
}

fn declare(
    b: &mut Builder,
    context: Context<'_>,
    planner: &mut Planner<'_>,
    global: Global,
    mut usage: Usage,
    views: &[Global],
) -> Result<Storage> {
    let variable = b[global].value;
    let (ty, declared_space) = (b.pointee(variable), b.space(variable).unwrap_or(Space::Workgroup));
    b.spend_on(ty)?;
    views.iter().try_for_each(|&view| b.spend_on(b.pointee(b[view].value)))?;
    let as_uniform = declared_space == Space::Immediate && context.options.push_constants == PushConstants::Uniform;
    let space = if as_uniform { Space::Uniform } else { declared_space };
    let mut bytes = b.types.layout(ty).size;
    if space.is_buffer() {
        bytes = b.types.extent(ty, space)?;
        for &view in views {
            bytes = bytes.max(b.types.extent(b.pointee(b[view].value), space)?);
        }
    }
    if space == Space::Storage {
        b[global].writable = is_writable(b, context, global, usage)?;
        if !b[global].writable {
            usage.marks = Marks::empty();
        }
    }

    let plan = if usage.untyped { None } else { planner.variable(b, global, space, !usage.marks.is_empty()) };
    let stored = match plan {
        Some(plan) if plan.form == Form::Same && space == declared_space => return Ok(Storage::Unchanged),
        Some(plan) => plan.ty,
        None => {
            let element = word_element(b, context, usage, global, views);
            words::array_type(b, space, bytes, element)?
        }
    };
    let name = match b[variable].name {
        Name::NONE if declared_space == Space::Immediate => b.add_name("push_constants"),
        Name::NONE if plan.is_none() => b.types.name(ty),
        name => name,
    };
    let mut data = b[global];
    let attributes = MemoryFlags::WGSL_COHERENT | MemoryFlags::WGSL_VOLATILE;
    views.iter().for_each(|&view| data.decorations.memory |= b[view].decorations.memory & attributes);
    let replacement = b.add_global(space, stored, name, data);
    b[replacement].origin = b[variable].origin;
    Ok(plan.map_or(Storage::Words(replacement), |plan| Storage::Structured(replacement, plan.form)))
}

/// The element of a variable that is an array of words. A vector is for reading only, since WGSL may write all its lanes
/// to change one.
fn word_element(module: &Module, context: Context<'_>, usage: Usage, global: Global, views: &[Global]) -> TypeKind {
    if usage.marks.contains(Marks::ATOMIC) || usage.stores_part_of_word {
        return TypeKind::Atomic(Scalar::U32);
    }
    let mut bytes = usage.widest_load.next_power_of_two();
    if usage.written || usage.by_offset || module.space(module[global].value) != Some(Space::Storage) {
        bytes = 4;
    } else if !context.options.padded_buffers {
        let blocks = views.iter().chain([&global]).map(|&view| module.pointee(module[view].value));
        bytes = blocks.fold(bytes, |bytes, block| bytes.min(words::widest_element(&module.types, block)));
    }
    TypeKind::Vector(Scalar::U32, bytes.div_ceil(4))
}
