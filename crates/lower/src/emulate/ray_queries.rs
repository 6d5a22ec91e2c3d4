//! Turns SPIR-V's ray queries into wgpu's.
//!
//! ```text
//! %query: private = var                             main() {
//! start() { initialize %query, ... }                  %query = var; rayQueryInitialize %query, ...
//! main() { call start; proceed %query }               rayQueryProceed %query }
//! ```
//!
//! In wgpu a query is a function variable that cannot be passed, so a function that shares one with its caller is
//! inlined. `traversals` then decides on the variables, and `state` lowers each instruction.

mod flags;
mod state;
mod traversals;

use crate::Context;
use crate::common::copying::Copier;
use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{
    Builder, Edit, Function, Inst, Module, Op, OpSet, RayType, Region, Result, Table, Type, Value, limit, limits,
    rewrite_region, rule, untranslated,
};
use spv2wgsl_types::Feature;
use state::Structs;
use traversals::Flow;

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    if !context.options.target.has(Feature::RayQuery) {
        return Ok(());
    }
    let is_shared = shared_queries(b)?;
    flags::check(b, context);
    let (structs, is_entry) = (Structs::declare(b), b.entry_functions());
    let (mut is_inlined, mut copier) = (Table::<Function, bool>::default(), Copier::default());
    for function in b.call_order.clone() {
        let body = b[function].body;
        let wants = |_: &Module, inst: &Inst| inst.op == Op::Call && is_inlined[inst.callee()];
        let inline = |b: &mut Builder, call| Ok(copier.inline(b, call)?.map_or(Edit::Remove, Edit::Replace));
        rewrite_region(b, body, &mut rule(wants, inline))?;
        check_inlined(b, body, 0, false)?;

        is_inlined[function] = b.params(function).iter().any(|&param| leads_to_query(b, b.ty(param)));
        for query in queries_in(b, body).into_iter().filter(|&query| b.op(query) != Op::Parameter).collect::<Vec<_>>() {
            let flow = Flow::of(b, body, query)?;
            // glslang makes every query private, and most never outlive a call.
            if b.op(query) == Op::Global && !is_entry[function] && (is_shared[query] || flow.continues_earlier_call(b))
            {
                is_inlined[function] = true;
            } else {
                state::lower(b, structs, body, query, &flow.traversals(b)?)?;
            }
        }
    }
    b.call_order = Uses::of(b).callees_first(b.entry_points.iter().map(|entry| entry.function));
    b.resolve_aliases()
}

fn leads_to_query(module: &Module, ty: Type) -> bool {
    module.ray_type(ty.pointee()).is_some_and(RayType::is_query)
}

/// Finds the queries that several functions name, and refuses a pointer to one that is more than passed on.
fn shared_queries(module: &Module) -> Result<Table<Value, bool>> {
    let (mut users, mut is_shared) = (Table::<Value, Option<Function>>::default(), Table::default());
    let mut misuse = None;
    for &function in &module.call_order {
        module.visit(module[function].body, &mut |_, inst| {
            let mut is_misuse = inst.op != Op::Var && leads_to_query(module, inst.ty);
            for &query in module.operands(inst).iter().filter(|&&arg| leads_to_query(module, module.ty(arg))) {
                is_shared[query] |= users[query].replace(function).is_some_and(|earlier| earlier != function);
                is_misuse |= !matches!(inst.op, Op::RayQuery | Op::Call)
                    || !matches!(module.op(query), Op::Var | Op::Global | Op::Parameter);
            }
            misuse = misuse.or(is_misuse.then_some(inst.origin));
        });
    }
    let error = |origin| untranslated("a pointer to a ray query that is chosen, stored or compared").at(origin);
    misuse.map(error).map_or(Ok(is_shared), Err)
}

/// The queries that SPIR-V's instructions in a function work on.
fn queries_in(module: &Module, body: Region) -> Vec<Value> {
    let mut queries = Vec::new();
    module.walk(body, &OpSet::of(&[Op::RayQuery]), &mut |_, inst| queries.push(inst.first()));
    queries.sort_unstable();
    queries.dedup();
    queries
}

/// Checks for what the parser rules out, and inlining can bring about.
fn check_inlined(module: &Module, region: Region, depth: usize, is_continuing: bool) -> Result {
    for inst in module[region].insts.iter().map(|&value| &module[value]) {
        if matches!(inst.op, Op::Kill | Op::EmitMeshTasks) && is_continuing {
            let feature = "ending the shader in a function that shares a ray query with a loop's continue construct";
            return Err(untranslated(feature).at(inst.origin));
        } else if inst.op.is_construct() && depth == limits::CONTROL_DEPTH {
            return Err(limit("the nesting of control flow, once functions are inlined,", depth).at(inst.origin));
        } else if inst.op.is_construct() {
            for (index, inner) in module[inst.control()].regions().enumerate() {
                check_inlined(module, inner, depth + 1, is_continuing || inst.op == Op::Loop && index == 1)?;
            }
        }
    }
    Ok(())
}
