//! What only mesh and task shaders have: their execution modes, their two instructions and the payload.

use crate::Parser;
use crate::binary::Instruction;
use crate::instructions::wrong_types;
use spirv::ExecutionMode;
use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{MeshShape, Op, Result, Scalar, Type, Types, Value, Values, limit, limits, malformed};
use spv2wgsl_types::{Feature, Stage};

/// The execution modes that [`shape`] reads.
pub(crate) fn is_of_shape(mode: ExecutionMode) -> bool {
    use ExecutionMode::*;
    matches!(mode, OutputPoints | OutputLinesEXT | OutputTrianglesEXT | OutputVertices | OutputPrimitivesEXT)
}

pub(crate) fn shape(modes: &[Instruction<'_>]) -> Result<MeshShape> {
    use ExecutionMode::*;
    let mut shape = MeshShape { corners: 0, vertices: 0, primitives: 0 };
    for inst in modes {
        match ExecutionMode::from_u32(inst.word(1)?) {
            Some(OutputPoints) => shape.corners = 1,
            Some(OutputLinesEXT) => shape.corners = 2,
            Some(OutputTrianglesEXT) => shape.corners = 3,
            Some(OutputVertices) => shape.vertices = inst.word(2)?,
            Some(OutputPrimitivesEXT) => shape.primitives = inst.word(2)?,
            _ => {}
        }
    }
    if [shape.corners, shape.vertices, shape.primitives].contains(&0) {
        Err(malformed("a mesh shader needs a kind of primitive, and room for a vertex and a primitive"))
    } else if shape.vertices.max(shape.primitives) as usize > limits::MESH_ELEMENTS {
        Err(limit("the number of vertices or primitives of a mesh", limits::MESH_ELEMENTS))
    } else {
        Ok(shape)
    }
}

fn has_wide_integers(types: &Types, ty: Type) -> bool {
    let inner = types.innermost(ty);
    matches!(inner.scalar(), Some(Scalar::I64 | Scalar::U64))
        || types.members(inner).iter().any(|member| has_wide_integers(types, member.ty))
}

impl Parser<'_> {
    pub(crate) fn allows_meshes(&self) -> bool {
        self.options.target.has(Feature::MeshShader)
    }

    /// Both stages must hold a payload alike, and either may have other reasons not to emulate 64-bit integers.
    pub(crate) fn note_payload(&mut self, ty: Type) -> Result {
        if has_wide_integers(&self.b.types, ty) {
            self.b.types.make_native(Scalar::U64);
        }
        self.b.spend_on(ty)
    }

    pub(crate) fn set_mesh_outputs(&mut self, inst: Instruction<'_>) -> Result {
        let counts = self.counts(&inst.split::<2>()?.0)?;
        self.emit(Op::SetMeshOutputs, Type::VOID, &counts).map(drop)
    }

    /// The size of the grid that `OpEmitMeshTasksEXT` launches. Its last operand is left out: the only payload that it can
    /// name is that of the entry point.
    pub(crate) fn mesh_grid(&mut self, inst: Instruction<'_>) -> Result<Value> {
        let counts = self.counts(&inst.split::<3>()?.0)?;
        Ok(self.b.construct(Type::VEC3U, &counts))
    }

    fn counts(&mut self, ids: &[u32]) -> Result<Values> {
        self.entries.has_mesh_parts = true;
        let unsigned = |count| match self.b.ty(count) {
            Type::U32 | Type::I32 => Ok(count),
            _ => Err(wrong_types()),
        };
        let counts = self.values(ids)?.into_iter().map(unsigned).collect::<Result<Values>>()?;
        Ok(counts.into_iter().map(|count| self.b.cast_sign(count, false)).collect())
    }

    /// Checks that no entry point has what belongs to another stage.
    pub(crate) fn check_mesh_parts(&self) -> Result {
        if !self.allows_meshes() || !self.entries.has_mesh_parts || self.b.refusals.is_some() {
            return Ok(());
        }
        let uses = Uses::of(&self.b);
        for (index, entry) in self.b.entry_points.iter().enumerate() {
            let ops = uses.of_entry_point(&self.b, index).ops;
            let problem = if ops.has(Op::SetMeshOutputs) && entry.stage != Stage::Mesh {
                "only a mesh shader can set the size of a mesh"
            } else if ops.has(Op::EmitMeshTasks) && entry.stage != Stage::Task {
                "only a task shader can launch mesh shaders"
            } else {
                continue;
            };
            return Err(malformed(problem).at(entry.origin));
        }
        Ok(())
    }
}
