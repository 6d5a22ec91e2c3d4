//! Gives each task shader a payload, and each payload a type that both stages arrive at on their own.
//!
//! ```text
//! %p:ptr<task_payload, T> = var              %p:ptr<task_payload, struct { @size(16) data: T }> = var
//! ```
//!
//! wgpu wants a payload in every task shader, and one of the same size in the mesh shader. HLSL wants a struct, and naga
//! counts one byte for a bool, which the `@size` hides.
//!
//! Atomics and writes to one lane would change the type in the task shader alone, and in HLSL a function that only reads
//! the payload gets a copy. So a task shader that does more than store whole values works in workgroup memory, and hands
//! that over at its end.

use crate::Context;
use crate::common::invalid_option;
use crate::common::ownership::rewrite_own;
use crate::common::workgroups::in_first_invocation;
use rustc_hash::FxHashMap;
use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{
    Builder, Edit, EntryPoint, GlobalData, Inst, Member, Module, Op, Result, Space, Type, Value, limits, malformed,
    rewrite_with, rule,
};
use spv2wgsl_types::{Feature, Setting, Stage};

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    if !context.options.target.has(Feature::MeshShader) {
        return Ok(());
    }
    let least_size = context.options.task_payload_size.unwrap_or(0);
    if least_size as usize > limits::VALUE_BYTES {
        return Err(invalid_option(format!("the size of the task payload is more than {}", limits::VALUE_BYTES))
            .with_fix(|fix| fix.task_payload_size = Setting::Open));
    }
    let (uses, mut wrappers) = (Uses::of(b), FxHashMap::default());
    for index in 0..b.entry_points.len() {
        let EntryPoint { stage, origin, .. } = b.entry_points[index];
        let payload = settle(b, &uses, index).map_err(|error| error.at(origin))?;
        if payload.is_some() || stage == Stage::Task || stage == Stage::Mesh && least_size > 0 {
            b.entry_points[index].payload = *wrappers.entry(payload).or_insert_with(|| wrapper(b, payload, least_size));
        }
    }
    let mut edits = rule(reaches_payload, |b, value| {
        if let Some(&wrapper) = wrappers.get(&b.arg(value, 0)) {
            let data = b.part(wrapper, 0);
            b.set_arg(value, 0, data);
        }
        // Only a mesh shader still has one, and nothing writes the payload while that runs.
        if b.op(value) == Op::AtomicLoad {
            b[value].op = Op::Load;
        }
        Ok(Edit::Keep)
    });
    rewrite_with(b, &mut edits)
}

fn reaches_payload(module: &Module, inst: &Inst) -> bool {
    module.ty(inst.first()).points_into(Space::TaskPayload)
}

/// Returns the payload of an entry point, if it has one, after which a task shader only stores whole values in it.
fn settle(b: &mut Builder, uses: &Uses, index: usize) -> Result<Value> {
    let EntryPoint { stage, function, .. } = b.entry_points[index];
    let variables = uses.of_entry_point(b, index).globals.iter().map(|&global| b[global].value);
    let payloads: Vec<Value> = variables.filter(|&variable| b.space(variable) == Some(Space::TaskPayload)).collect();
    let payload = match payloads[..] {
        [] => return Ok(Value::NONE),
        [only] if stage.is_of_meshes() => only,
        _ => return Err(malformed("only a task or mesh shader can have a payload, and only one")),
    };
    let mut does_more = false;
    for function in uses.callees_first([function]) {
        b.visit(b[function].body, &mut |_, inst| {
            let is_plain = match (inst.op, stage) {
                (Op::Store, Stage::Task) => b.pointee(b.arg(inst.first(), 0)).lanes() < 2,
                (Op::Load | Op::AtomicLoad, _) => stage == Stage::Mesh,
                (op, _) => op == Op::Access,
            };
            does_more |= reaches_payload(b, inst) && !is_plain;
        });
    }
    match stage {
        _ if !does_more => Ok(payload),
        Stage::Task => work_on_copy(b, uses, index, payload).map(|()| payload),
        _ => Err(malformed("a mesh shader can only read its payload")),
    }
}

fn work_on_copy(b: &mut Builder, uses: &Uses, entry: usize, payload: Value) -> Result {
    let (ty, name) = (b.pointee(payload), b[payload].name);
    let name = b.derive_name(name, "payload", format_args!("_draft"));
    let copy = b.add_global(Space::Workgroup, ty, name, GlobalData::default());
    let wants = |module: &Module, inst: &Inst| {
        let root = module.root_of(inst.first());
        root == payload || root == copy || inst.op == Op::EmitMeshTasks
    };
    let mut edits = rule(wants, |b, value| {
        if b.arg(value, 0) == payload {
            b.set_arg(value, 0, copy);
        }
        if b.op(value) == Op::Access {
            b[value].ty = b.pointee(value).pointer(Space::Workgroup);
        } else if b.op(value) == Op::EmitMeshTasks {
            b.emit(Op::WorkgroupBarrier, Type::VOID, &[]);
            in_first_invocation(b, |b| {
                let whole = b.load(copy);
                b.store(payload, whole);
            });
        }
        Ok(Edit::Keep)
    });
    rewrite_own(b, uses, entry, &mut edits)
}

/// The variable that takes the place of a payload, or of its absence.
fn wrapper(module: &mut Module, payload: Value, least_size: u32) -> Value {
    let ty = payload.get().map_or(Type::U32, |payload| module.pointee(payload));
    let size = module.types.layout(ty).size.max(least_size).max(1).next_multiple_of(16);
    let members = vec![Member { name: module.add_name("data"), ty, size, ..Member::default() }];
    let (ty, fallback) = (module.add_own_struct("Payload", members), module.add_name("payload"));
    module.add_global(Space::TaskPayload, ty, module[payload].name.or(fallback), GlobalData::default())
}
