//! Makes one variable of the textures or samplers that are one descriptor: they have one binding and one type of
//! element, one pipeline can use them all, and no option tells them apart by name.
//!
//! Entry points of different pipelines reuse binding numbers freely, so what one does with a texture says nothing of the
//! other's.

use crate::Context;
use crate::common::descriptors::{descriptor, subject};
use crate::common::invalid_option;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spv2wgsl_bindings::{mentions, options_agree};
use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{Builder, Edit, Global, MemoryFlags, Module, Op, OpSet, Result, Space, Table, Value, rewrite};
use spv2wgsl_types::{Error, Role, Stage};

/// An entry point that uses one of the variables on a binding.
#[derive(Clone, Copy)]
struct User {
    entry: usize,
    stage: Stage,
    variable: Value,
}

pub(super) fn merge(b: &mut Builder, context: Context<'_>) -> Result {
    for users in users_of_shared_bindings(b, context) {
        let mut drawing = users.iter().map(|user| user.stage).filter(|&stage| stage != Stage::Compute);
        let has_partners = drawing.next().is_some_and(|first| drawing.any(|stage| stage != first));
        let mut first_in_pipeline = FxHashMap::default();
        for User { entry, stage, variable } in users {
            // Any two stages that draw may meet in a pipeline.
            let pipeline = (stage == Stage::Compute || !has_partners).then_some(entry);
            let first = *first_in_pipeline.entry(pipeline).or_insert(variable);
            let [first, variable] = [first, variable].map(|variable| b.resolve(variable));
            if first != variable {
                absorb(b, context, first.min(variable), first.max(variable))?;
            }
        }
    }
    b.resolve_aliases()
}

/// The users of each set of variables that look alike.
fn users_of_shared_bindings(module: &Module, context: Context<'_>) -> Vec<Vec<User>> {
    let is_handle = |&global: &Global| {
        module[global].descriptor.is_some() && module.space(module[global].value) == Some(Space::Handle)
    };
    let identity = |global: Global| {
        let own = descriptor(module, global, 0).ok().map(|descriptor| subject(module, descriptor, Role::Resource));
        let name = own.and_then(|own| own.separate_name(context.options));
        let ty = module.pointee(module[global].value);
        let element =
            module.types.as_array(ty).map(|array| array.element).filter(|&it| it == module.types.innermost(ty));
        (module[global].descriptor, element.unwrap_or(ty), name)
    };
    let mut handles: SmallVec<[_; 8]> =
        module.globals.handles().filter(is_handle).map(|global| (identity(global), global)).collect();
    handles.sort_unstable();
    let (mut sets, mut set_of) = (Vec::new(), Table::<Global, Option<usize>>::default());
    for alike in handles.chunk_by(|first, second| first.0 == second.0).filter(|alike| alike.len() > 1) {
        alike.iter().for_each(|&(_, global)| set_of[global] = Some(sets.len()));
        sets.push(Vec::new());
    }
    if !sets.is_empty() {
        let uses = Uses::of(module);
        for (entry, stage) in module.entry_points.iter().map(|entry| entry.stage).enumerate() {
            for &global in &uses.of_entry_point(module, entry).globals {
                if let Some(set) = set_of[global] {
                    sets[set].push(User { entry, stage, variable: module[global].value });
                }
            }
        }
    }
    sets
}

/// Makes `kept` stand for `duplicate` too, under whichever name the options know.
fn absorb(b: &mut Builder, context: Context<'_>, kept: Value, duplicate: Value) -> Result {
    let names = [kept, duplicate].map(|variable| b.text(b[variable].name));
    let is_single = [kept, duplicate].map(|variable| b.types.as_array(b.pointee(variable)).is_none());
    match names.map(|name| mentions(context.options, name)) {
        // What is said of the one element would hold for the whole array.
        named if named == is_single && named[0] != named[1] => return Err(two_names(b, kept, duplicate)),
        [false, true] => b[kept].name = b[duplicate].name,
        [true, true] if !options_agree(context.options, names) => return Err(two_names(b, kept, duplicate)),
        _ => {}
    }
    let shared = b.decorations(duplicate).memory & (MemoryFlags::SHARING | MemoryFlags::NON_UNIFORM);
    if let Some(global) = b.as_global(kept) {
        b[global].decorations.memory |= shared;
    }
    match_lengths(b, [kept, duplicate])?;
    b.alias(duplicate, kept);
    Ok(())
}

fn two_names(module: &Module, kept: Value, duplicate: Value) -> Error {
    let [first, second] = [kept, duplicate].map(|variable| module.variable_label(variable));
    invalid_option(format!("{first} and {second} are one descriptor, and the options for the two names differ"))
        .with_help("give them all under one name, which is the array's if only one is an array")
        .at(module[duplicate].origin)
}

/// Gives the shorter of two variables the type of the longer. glslang sizes an open array to its highest constant index,
/// and a variable that is no array is element 0.
fn match_lengths(b: &mut Builder, [first, second]: [Value; 2]) -> Result {
    // A runtime-sized array counts 0, and is the longest.
    let length = |variable: Value| b.types.as_array(b.pointee(variable)).map(|array| array.count.wrapping_sub(1));
    let [short, long] = if length(first) < length(second) { [first, second] } else { [second, first] };
    if b.ty(short) == b.ty(long) {
        return Ok(());
    }
    let is_single = b.types.as_array(b.pointee(short)).is_none();
    b[short].ty = b.ty(long);
    rewrite(b, &OpSet::ALL, |b, value| {
        if b[value].first() == short && is_single {
            let element = b.part(short, 0);
            b.set_arg(value, 0, element);
        } else if b[value].first() == short && b.op(value) == Op::Load {
            b[value].ty = b.pointee(short);
        }
        Ok(Edit::Keep)
    })
}
