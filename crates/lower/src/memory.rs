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

mod atomics;
mod extent;
mod plan;
mod structured;
mod words;

pub(crate) use extent::extent;
pub(crate) use words::{Cursor, Offset};

use crate::{Context, descriptors, invalid_option};
use plan::{Form, Marks, Planner};
use rustc_hash::FxHashMap;
use spv2wgsl_ir::*;
use spv2wgsl_types::{PushConstants, ResourceKey, Role, StorageAccess, TextureAccess};

const REACHES_MEMORY: OpSet = OpSet::of(&[Op::Load, Op::Store, Op::ArrayLength, Op::AtOffset]).union(OpSet::ATOMIC);
/// The operations whose first operand can be a pointer into a variable.
pub(crate) const THROUGH_POINTER: OpSet = REACHES_MEMORY.union(OpSet::MEMORY);

/// How a variable is used.
#[derive(Clone, Copy, Default)]
struct Usage {
    used: bool,
    written: bool,
    /// Anything that is marked in it, anywhere.
    marks: Marks,
    /// It is reached by byte offset, or through blocks of different types.
    untyped: bool,
    /// Something that holds less than a word is stored in it.
    stores_part_of_word: bool,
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

/// The key for what holds of a whole variable.
const EVERY_MEMBER: (Type, u32) = (Type::VOID, u32::MAX);

/// Whether a space has the variables that this pass lays out.
#[inline]
fn is_shared(space: Space) -> bool {
    space.is_buffer() || space == Space::Workgroup
}

pub fn run(module: &mut Module, context: Context<'_>) -> Result {
    let is_plain = |global: &GlobalData| module.space(global.value).is_some_and(|space| !is_shared(space));
    if module.globals.iter().all(is_plain) && !module.ops.has_any(OpSet::ATOMIC) {
        return Ok(());
    }
    let (mut usage, mut marks) = survey(module)?;
    for global in module.globals.handles() {
        if !usage[global].used {
            continue;
        }
        describe(module, global)?;
        if is_watched(module, global) {
            usage[global].marks |= Marks::ATOMIC;
            marks.insert((global, EVERY_MEMBER.0, EVERY_MEMBER.1), Marks::ATOMIC);
        }
    }
    let views = share_bindings(module, &mut usage);

    let mut planner = Planner::new(&marks);
    for global in module.globals.handles().filter(|&global| usage[global].untyped) {
        if module.space(module[global].value) == Some(Space::Workgroup) {
            planner.keep_unpadded(&module.types, module.pointee(module[global].value));
        }
    }
    let mut storage: Table<Global, Storage> = Table::default();
    let mut changed = module.ops.has_any(OpSet::ATOMIC);
    for global in module.globals.handles().filter(|&global| usage[global].used) {
        if matches!(storage[global], Storage::Unchanged) {
            let declared = declare(module, context, &mut planner, global, usage[global], &views[global]);
            let declared = declared.map_err(|error| error.at(module[module[global].value].origin))?;
            if !matches!(declared, Storage::Unchanged) {
                views[global].iter().chain([&global]).for_each(|&view| storage[view] = declared);
                changed = true;
            }
        }
    }
    planner.finish(module);
    if !changed {
        return Ok(());
    }
    let reaches_shared = |module: &Module, inst: &Inst| {
        module.space(inst.first()).is_some_and(is_shared) && THROUGH_POINTER.has(inst.op)
    };
    let mut edits = rule(reaches_shared, |b, value| {
        let (op, pointer) = (b.op(value), b.arg(value, 0));
        let is_atomic = OpSet::ATOMIC.has(op);
        let result = match b.as_global(b.root_of(pointer)).map_or(Storage::Unchanged, |global| storage[global]) {
            // Nothing writes the variable, or it would have atomics in it.
            Storage::Unchanged if is_atomic => b.load(pointer),
            Storage::Unchanged => return Ok(Edit::Keep),
            // Each load and store follows the chain anew.
            _ if matches!(op, Op::Access | Op::AtOffset) => return Ok(Edit::Remove),
            Storage::Structured(variable, form) => structured::lower(b, &planner, variable, form, value)?,
            Storage::Words(variable) => words::lower(b, variable, value)?,
        };
        Ok(if b.ty(value) == Type::VOID { Edit::Remove } else { Edit::Replace(result) })
    });
    rewrite_with(module, &mut edits)
}

fn survey(module: &Module) -> Result<(Table<Global, Usage>, MarksByMember)> {
    let (mut usage, mut marks) = (Table::<Global, Usage>::of(&module.globals), MarksByMember::default());
    let mut outcome = Ok(());
    let mut note = |inst: &Inst| {
        let (is_atomic, pointer) = (OpSet::ATOMIC.has(inst.op), inst.first());
        let Some(space) = module.space(pointer) else { return };
        let writes = inst.op == Op::Store || is_atomic && inst.op != Op::AtomicLoad;
        if writes && space.is_constant() || is_atomic && !matches!(space, Space::Storage | Space::Workgroup) {
            outcome = Err(malformed("this kind of memory cannot be written this way").at(inst.origin));
        }
        let Some(global) = module.as_global(module.root_of(pointer)).filter(|_| is_shared(space)) else {
            return;
        };
        let usage = &mut usage[global];
        usage.used = true;
        usage.written |= writes;
        usage.untyped |= inst.op == Op::AtOffset;
        if writes || is_atomic {
            usage.stores_part_of_word |= module.types.contains(module.pointee(pointer), Contains::NARROW);
            let (member, mark) = mark(module, pointer, is_atomic);
            if !mark.is_empty() {
                usage.marks |= mark;
                *marks.entry((global, member.0, member.1)).or_default() |= mark;
            }
        }
    };
    let has_atomics = module.ops.has_any(OpSet::ATOMIC);
    module.visit_functions(|_, inst| {
        let pointer = module.ty(inst.first());
        let is_own = pointer.points_into(Space::Function) || pointer.points_into(Space::Private);
        if pointer.is_pointer() && (has_atomics || !is_own) && REACHES_MEMORY.has(inst.op) {
            note(inst);
        }
    });
    outcome.map(|()| (usage, marks))
}

/// What a write or an atomic demands, and the innermost struct member on its path.
fn mark(module: &Module, pointer: Value, is_atomic: bool) -> ((Type, u32), Marks) {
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
    (
        member,
        if is_atomic {
            Marks::ATOMIC
        } else if into_vector {
            Marks::LANES
        } else {
            Marks::empty()
        },
    )
}

/// Whether each access to a buffer must go to memory, which WGSL promises only of atomics.
fn is_watched(module: &Module, global: Global) -> bool {
    module.space(module[global].value) == Some(Space::Storage)
        && module.memory_flags(global).contains(MemoryFlags::VOLATILE)
}

/// Makes a buffer variable a resource.
fn describe(module: &mut Module, global: Global) -> Result {
    let GlobalData { value, resource: None, .. } = module[global] else { return Ok(()) };
    let key = match module.space(value) {
        Some(Space::Workgroup) => return Ok(()),
        Some(Space::Immediate) => ResourceKey::PushConstants,
        _ => descriptors::key(descriptors::descriptor(module, global)?, 0, Role::Resource),
    };
    module[global].resource = Some(Resource::new(key, module[value].name, module.pointee(value)));
    Ok(())
}

/// Finds the blocks that an entry point uses on one binding, which WGSL allows only one variable.
/// Returns the others for the first of them, and gives it the usage of them all.
fn share_bindings(module: &Module, usage: &mut Table<Global, Usage>) -> Table<Global, Vec<Global>> {
    let identity = |global: Global| {
        (module[global].resource.map(|resource| resource.key), module.space(module[global].value).map(Space::name))
    };
    let mut buffers: smallvec::SmallVec<[Global; 8]> =
        module.globals.handles().filter(|&global| usage[global].used && module[global].resource.is_some()).collect();
    buffers.sort_by_key(|&global| identity(global));
    let (mut views, mut reached) = (Table::default(), None);
    for group in buffers.chunk_by(|&a, &b| identity(a) == identity(b)).filter(|group| group.len() > 1) {
        let reached: &Vec<Vec<Global>> = reached.get_or_insert_with(|| {
            let uses = Uses::of(module);
            module.entry_points.iter().map(|entry| uses.reach(entry.function).globals.into_vec()).collect()
        });
        if reached.iter().any(|globals| group.iter().filter(|global| globals.binary_search(global).is_ok()).count() > 1)
        {
            for &other in &group[1..] {
                let (theirs, ours) = (usage[other], &mut usage[group[0]]);
                (ours.untyped, ours.written, ours.marks) =
                    (true, ours.written | theirs.written, ours.marks | theirs.marks);
                ours.stores_part_of_word |= theirs.stores_part_of_word;
            }
            views[group[0]] = group[1..].to_vec();
        }
    }
    views
}

fn declare(
    module: &mut Module,
    context: Context<'_>,
    planner: &mut Planner<'_>,
    global: Global,
    mut usage: Usage,
    views: &[Global],
) -> Result<Storage> {
    let variable = module[global].value;
    let (ty, declared_space) = (module.pointee(variable), module.space(variable).unwrap_or(Space::Workgroup));
    module.spend_on(ty)?;
    views.iter().try_for_each(|&view| module.spend_on(module.pointee(module[view].value)))?;
    let as_uniform = declared_space == Space::Immediate && context.options.push_constants == PushConstants::Uniform;
    let space = if as_uniform { Space::Uniform } else { declared_space };
    let mut bytes = module.types.layout(ty).size;
    if space.is_buffer() {
        bytes = extent(&module.types, ty, space)?;
        for &view in views {
            bytes = bytes.max(extent(&module.types, module.pointee(module[view].value), space)?);
        }
    }
    if space == Space::Storage {
        module[global].writable = is_writable(module, context, global, usage.written)?;
        if !module[global].writable {
            usage.marks = Marks::empty();
        }
    }

    let plan = if usage.untyped { None } else { planner.variable(module, global, space, !usage.marks.is_empty()) };
    let stored = match plan {
        Some(plan) if plan.form == Form::Same && space == declared_space => return Ok(Storage::Unchanged),
        Some(plan) => plan.ty,
        None => {
            words::array_type(module, space, bytes, usage.marks.contains(Marks::ATOMIC) || usage.stores_part_of_word)?
        }
    };
    let name = match module[variable].name {
        Name::NONE if declared_space == Space::Immediate => module.add_name("push_constants"),
        Name::NONE if plan.is_none() => module.types.as_struct(ty).map_or(Name::NONE, |block| block.name),
        name => name,
    };
    let replacement = module.add_global(space, stored, name, module[global]);
    module[replacement].origin = module[variable].origin;
    Ok(plan.map_or(Storage::Words(replacement), |plan| Storage::Structured(replacement, plan.form)))
}

fn is_writable(module: &Module, context: Context<'_>, global: Global, written: bool) -> Result<bool> {
    let GlobalData { value, decorations, resource, .. } = module[global];
    let asked = match resource.map(|resource| resource.key) {
        Some(ResourceKey::Descriptor { element, .. }) => {
            descriptors::options(context, descriptors::descriptor(module, global)?, element).access
        }
        _ => None,
    };
    let read_only = |decorations: Decorations| decorations.memory.contains(MemoryFlags::NON_WRITABLE);
    match asked {
        Some(TextureAccess::ReadOnly) if written => {
            let key = resource.map(|resource| resource.key.to_string()).unwrap_or_default();
            Err(invalid_option(format!(
                "read-only access does not cover the use of {} ({key})",
                module.variable_label(value)
            )))
        }
        Some(access) => Ok(access != TextureAccess::ReadOnly),
        None if context.options.storage_access == StorageAccess::Declared => {
            let members = module.types.members(module.pointee(value));
            Ok(written || !(read_only(decorations) || members.iter().all(|member| read_only(member.decorations))))
        }
        None => Ok(written),
    }
}
