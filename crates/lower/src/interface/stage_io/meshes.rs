//! Joins the outputs of a mesh shader into the one workgroup variable that wgpu takes a mesh from.
//!
//! ```text
//! %uv:array<vec2<f32>, 64> = var @location(0)        %mesh = var
//! spirv.set_mesh_outputs %n, %m                      if first invocation { %mesh.vertex_count = %n; ... }
//! %uv[%i] = %value                                   %mesh.vertices[%i].uv = %value
//! ```
//!
//! Invocations may write different lanes of one output, which in WGSL is a race. So an output that is written by lane,
//! or that shares its location, is drafted in an array of its own, which the workgroup copies at its end.

mod members;
mod stores;

use super::varyings::{Leaf, Varying};
use super::{builtins, gather_returns, rows};
use crate::Context;
use crate::common::invalid_option;
use crate::common::ownership::rewrite_own;
use crate::common::workgroups::in_first_invocation;
use members::{Elements, Part};
use spirv::BuiltIn;
use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{
    Attributes, Builder, Edit, EntryPoint, Global, GlobalData, Inst, Member, MeshShape, Module, Op, Result, Space,
    Type, Value, Values, malformed, rule,
};
use spv2wgsl_types::{Builtin, Feature, Points, Setting, Stage};
use stores::Store;

/// The members of the variable. Each of the two arrays has its count two places on.
const MEMBERS: [Builtin; 4] = [Builtin::Vertices, Builtin::Primitives, Builtin::VertexCount, Builtin::PrimitiveCount];

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    if !context.options.target.has(Feature::MeshShader) {
        return Ok(());
    } else if context.options.points == Points::Quads {
        return Err(invalid_option("a mesh shader cannot draw its points as quads".into())
            .with_fix(|fix| fix.points = Setting::Given(Points::Pixels)));
    }
    let uses = Uses::of(b);
    for index in 0..b.entry_points.len() {
        let EntryPoint { mesh_shape: Some(shape), origin, .. } = b.entry_points[index] else { continue };
        lower(b, context, &uses, index, shape).map_err(|error| error.at(origin))?;
    }
    Ok(())
}

fn lower(b: &mut Builder, context: Context<'_>, uses: &Uses, entry: usize, shape: MeshShape) -> Result {
    let stores = stores::find(b, uses, entry)?;
    let elements = Elements::of(b, uses, entry)?;
    let arrays = elements.varyings(b, context, shape, &stores)?;
    let mesh = Mesh::declare(b, shape, arrays, &elements, &stores)?;

    let wants = |module: &Module, inst: &Inst| {
        inst.op == Op::SetMeshOutputs || module.ty(inst.first()).points_into(Space::Output)
    };
    let mut edits = rule(wants, |b, value| {
        match b.op(value) {
            Op::SetMeshOutputs => mesh.set_counts(b, value),
            Op::Store => mesh.store(b, &Store::of(b, value))?,
            // Each store builds its own pointer, so the old accesses go.
            _ => {}
        }
        Ok(Edit::Remove)
    });
    rewrite_own(b, uses, entry, &mut edits)?;
    mesh.copy_drafts(b, uses, entry)?;

    let mut inputs = std::mem::take(&mut b.entry_points[entry].interface);
    inputs.retain(|&variable| b.space(variable) == Some(Space::Input));
    let entry = &mut b.entry_points[entry];
    (entry.interface, entry.mesh_shape, entry.mesh_output) = (inputs, None, mesh.variable);
    Ok(())
}

/// What an entry point returns once this pass has run. A task shader that returns without launching any mesh shader
/// gives a grid of none.
pub(super) fn results(module: &mut Module, stage: Stage, outputs: &[Global]) -> Result<Vec<Varying>> {
    if !outputs.is_empty() {
        return Err(malformed("a task shader has no outputs"));
    }
    let mut results = Vec::new();
    if stage == Stage::Task {
        builtins::require(module, &mut results, Builtin::MeshTaskSize, Type::VEC3U);
    }
    Ok(results)
}

struct Mesh {
    variable: Value,
    /// How many vertices and how many primitives it has room for.
    counts: [u32; 2],
    outputs: Vec<Output>,
}

/// A member of each vertex or of each primitive.
struct Output {
    varying: Varying,
    /// 0 for the vertices, and 1 for the primitives.
    array: u32,
    member: u32,
    /// For each leaf, where it lies in the shader's variables.
    parts: Vec<Part>,
    /// For each leaf the array that it is drafted in, or none if stores go straight to the mesh.
    drafts: Values,
}

impl Mesh {
    fn declare(
        b: &mut Builder,
        shape: MeshShape,
        arrays: [Vec<Varying>; 2],
        elements: &Elements,
        stores: &[Store],
    ) -> Result<Self> {
        let (counts, mut types, mut outputs) = ([shape.vertices, shape.primitives], [Type::U32; 4], Vec::new());
        for (array, varyings) in arrays.into_iter().enumerate() {
            let element = b
                .add_own_struct(["MeshVertex", "MeshPrimitive"][array], varyings.iter().map(Varying::member).collect());
            types[array] = b.types.array(element, counts[array]);
            for (member, varying) in (0..).zip(varyings) {
                b.spend(stores.len() * varying.leaves.len())?;
                let parts: Vec<Part> = varying.leaves.iter().map(|leaf| elements.part(leaf)).collect();
                let is_drafted = parts.len() > 1 || parts.iter().any(|part| stores.iter().any(|it| it.splits(part)));
                let draft = |leaf: &Leaf| {
                    let name = b.derive_name(varying.name, "output", format_args!("_draft"));
                    let ty = b.types.array(leaf.ty, counts[array]);
                    b.add_global(Space::Workgroup, ty, name, GlobalData::default())
                };
                let drafts = varying.leaves.iter().filter(|_| is_drafted).map(draft).collect();
                outputs.push(Output { varying, array: array as u32, member, parts, drafts });
            }
        }
        let member = |(builtin, ty): (Builtin, Type)| {
            let attributes = Some(Attributes { builtin: Some(builtin), ..Attributes::default() });
            Member { name: b.add_name(builtin.as_str()), ty, attributes, ..Member::default() }
        };
        let members: Vec<Member> = MEMBERS.into_iter().zip(types).map(member).collect();
        let ty = b.add_own_struct("Mesh", members);
        Ok(Self { variable: b.add_own_global(Space::Workgroup, ty, "mesh"), counts, outputs })
    }

    /// SPIR-V takes the counts from the first invocation.
    fn set_counts(&self, b: &mut Builder, instruction: Value) {
        in_first_invocation(b, |b| {
            for (member, count) in (2..).zip(b.copy_args(instruction)) {
                let pointer = b.part(self.variable, member);
                b.store(pointer, count);
            }
        });
    }

    fn pointer(&self, b: &mut Builder, output: &Output, index: Value) -> Value {
        let path = [b.u32(output.array), index, b.u32(output.member)];
        b.access_path(self.variable, &path)
    }

    fn store(&self, b: &mut Builder, store: &Store) -> Result {
        for output in &self.outputs {
            for (leaf, part) in output.parts.iter().enumerate().filter(|(_, part)| store.reaches(part)) {
                store.write(b, part, self.counts[output.array as usize], &|b, index, within, value| {
                    let (pointer, value) = match output.drafts.get(leaf) {
                        Some(&draft) => (b.access(draft, index), value),
                        None if within.is_empty() => {
                            (self.pointer(b, output, index), output.varying.join(b, |_, _| value))
                        }
                        None => (self.pointer(b, output, index), value),
                    };
                    let pointer = b.access_path(pointer, within);
                    b.store(pointer, value);
                })?;
            }
        }
        Ok(())
    }

    /// Ends the entry point with loops in which the invocations share out the copying.
    fn copy_drafts(&self, b: &mut Builder, uses: &Uses, entry: usize) -> Result {
        let drafted = |array| self.outputs.iter().filter(move |it| it.array == array && !it.drafts.is_empty());
        let arrays: Vec<u32> = (0..2).filter(|&array| drafted(array).next().is_some()).collect();
        if arrays.is_empty() {
            return Ok(());
        }
        let function = b.entry_points[entry].function;
        let (body, mut outcome) = (b[function].body, Ok(()));
        gather_returns(b, body, &uses[function].returns);
        b.before_terminator(body, |b, _| {
            b.emit(Op::WorkgroupBarrier, Type::VOID, &[]);
            let (first, step) = (b.builtin_input(BuiltIn::LocalInvocationIndex, Type::U32), rows::count(b, entry));
            outcome = arrays.iter().try_for_each(|&array| {
                let each = b.repeat(&[first], Type::VOID, |b, control, state| {
                    let index = state[0];
                    b[index].name = b.add_name("i");
                    let more = b.compare_with(Op::Less, index, self.counts[array as usize].into());
                    let done = b.unary(Op::Not, more);
                    b.exit_if(done, control, &[]);
                    drafted(array).for_each(|output| self.copy_draft(b, output, index));
                    Ok(Values::from_slice(&[b.binary(Op::Add, index, step)]))
                });
                each.map(drop)
            });
        });
        outcome
    }

    fn copy_draft(&self, b: &mut Builder, output: &Output, index: Value) {
        let value = output.varying.join(b, |b, leaf| {
            let pointer = b.access(output.drafts[leaf], index);
            b.load(pointer)
        });
        let pointer = self.pointer(b, output, index);
        b.store(pointer, value);
    }
}
