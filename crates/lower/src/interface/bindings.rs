//! Gives each resource its group and binding: from the host's layout if there is one, and else by the default rules.

use crate::Context;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spv2wgsl_bindings::{Obstacle, Request, Scope, Subject, assign, entries, find_binding, unsuited};
use spv2wgsl_ir::analysis::Reach;
use spv2wgsl_ir::{Builder, Global, Module, Resource, ResourceKind, Result, SamplerRole, Space};
use spv2wgsl_types::{Error, ErrorKind, Options, Role, Setting, Slot, Stage};

type Variables = SmallVec<[Global; 16]>;

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    let uses = b.uses();
    let variables = with_bindings(b, uses.of_entry_points(b));
    if variables.is_empty() {
        return Ok(());
    }
    let requests: SmallVec<[Request<'_>; 8]> = variables.iter().filter_map(|&global| request(b, global)).collect();
    let slots = match &context.options.layout {
        Some(_) => from_layout(b, &variables, &requests, context.options)?,
        None => {
            let scope = scope(b, context);
            assign(&requests, context.options, scope).map_err(|obstacle| {
                // What would stand in the way of a whole pipeline too is reported first, since no layout removes it.
                match assign(&requests, context.options, Scope::Pipeline) {
                    Err(lasting) => obstructed(b, &variables, &requests, lasting, Scope::Pipeline),
                    Ok(_) => obstructed(b, &variables, &requests, obstacle, scope),
                }
            })?
        }
    };
    drop(requests);
    for (&global, slot) in variables.iter().zip(slots) {
        if let Some(resource) = b[global].resource {
            b[resource].slot = Some(slot);
        }
    }

    // Two variables that are one resource have one number, which is fine until an entry point uses both.
    for index in 0..b.entry_points.len() {
        let mut used = with_bindings(b, uses.of_entry_point(b, index));
        used.sort_by_key(|&global| b.slot_of(global));
        for pair in used.windows(2) {
            if let Some(shared) = b.slot_of(pair[0]).filter(|&first| Some(first) == b.slot_of(pair[1])) {
                b.refuse(on_one_binding(b, [pair[0], pair[1]], shared));
            }
        }
    }
    Ok(())
}

fn with_bindings(module: &Module, reach: &Reach) -> Variables {
    let is_bound = |global: Global| module.space(module[global].value) != Some(Space::Immediate);
    reach.globals.iter().copied().filter(|&global| module[global].resource.is_some() && is_bound(global)).collect()
}

fn request(module: &Module, global: Global) -> Option<Request<'_>> {
    let &Resource { kind, source_name, .. } = module.resource_of(global)?;
    let is_separate_sampler = matches!(kind, ResourceKind::Sampler { role: SamplerRole::BesideImage, .. });
    let block = module.types.name(kind.block().unwrap_or_default());
    let subject = Subject { origin: kind.key(), name: module.text(source_name.or(block)) };
    let is_binding_array = module.array_length(global).is_some();
    Some(Request { is_separate_sampler, is_binding_array, ..Request::new(subject) })
}

/// A compute shader is a whole pipeline, and so is a module with a fragment shader and a stage that feeds it.
fn scope(module: &Module, context: Context<'_>) -> Scope {
    let has = |test: fn(Stage) -> bool| module.entry_points.iter().any(|entry| test(entry.stage));
    let feeds = has(|stage| stage == Stage::Vertex || stage.is_of_meshes());
    if context.has_partners || feeds == has(|stage| stage == Stage::Fragment) {
        Scope::Pipeline
    } else {
        Scope::OneStage
    }
}

fn from_layout(
    module: &Module,
    variables: &[Global],
    requests: &[Request<'_>],
    options: &Options,
) -> Result<Vec<Slot>> {
    let slots: FxHashMap<_, _> =
        entries(options)?.iter().map(|entry| ((entry.origin, entry.name), entry.slot())).collect();
    let slot = |(&global, &Request { subject, .. }): (&Global, &Request<'_>)| {
        let listed = options.layout.as_ref().zip(subject.origin.descriptor());
        let listed = listed.and_then(|(layout, descriptor)| find_binding(layout, descriptor, subject.name));
        let name = subject.separate_name(options).or(listed.and_then(|binding| binding.name.as_deref()));
        let missing = || unsuited(format!("the layout has no binding for {subject}"));
        slots.get(&(subject.origin, name)).copied().ok_or_else(|| missing().at(module[module[global].value].origin))
    };
    variables.iter().zip(requests).map(slot).collect()
}

fn obstructed(
    module: &Module,
    variables: &[Global],
    requests: &[Request<'_>],
    obstacle: Obstacle,
    scope: Scope,
) -> Error {
    let (kind, request) = match obstacle {
        Obstacle::Collision { second, .. } => (ErrorKind::BindingCollision, second),
        Obstacle::OutOfRange { request, .. } | Obstacle::Full { request, .. } => (ErrorKind::Limit, request),
    };
    let error = Error::new(kind, obstacle.describe(requests)).at(module[module[variables[request]].value].origin);
    let subject = requests[request].subject;
    let key =
        subject.named().filter(|_| requests.iter().filter(|other| other.subject.origin == subject.origin).count() > 1);
    let error = match scope {
        Scope::Pipeline => error.with_help("move it with `remap`"),
        Scope::OneStage => error
            .with_help("a stage alone is never renumbered: translate both stages as a pair, or give a `layout`")
            .with_fix(|fix| fix.layout = Setting::Open),
    };
    error.with_fix(|fix| _ = fix.remap.insert(key.unwrap_or(subject.origin), Setting::Open))
}

fn on_one_binding(module: &Module, variables: [Global; 2], slot: Slot) -> Error {
    let requests: Vec<_> = variables.iter().filter_map(|&global| request(module, global)).collect();
    let message = Obstacle::Collision { first: 0, second: 1, slot }.describe(&requests);
    let error = Error::new(ErrorKind::BindingCollision, message).at(module[module[variables[1]].value].origin);
    let are_told_apart = requests[0].subject.name != requests[1].subject.name;
    match requests.iter().rev().find_map(|request| request.subject.part(0, Role::Resource).named()) {
        Some(key) if are_told_apart => error
            .with_help("if they are different resources, move one by its name with `remap`")
            .with_fix(|fix| _ = fix.remap.insert(key, Setting::Open)),
        _ => error.with_help("give them different bindings"),
    }
}
