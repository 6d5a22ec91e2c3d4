//! Maps SPIR-V's built-in variables to WGSL's.

use super::accesses::Accesses;
use super::uniforms::Uniforms;
use super::varyings::{Leaf, Varying};
use super::{points, rows};
use crate::Context;
use crate::common::{ballots, sample_pattern};
use smallvec::SmallVec;
use spirv::BuiltIn;
use spv2wgsl_ir::analysis::Constancy;
use spv2wgsl_ir::{
    Array, Attributes, Builder, Global, GlobalData, Inst, Module, Name, Op, Result, Space, Table, Type, Value, Values,
    inexact, lossy, malformed, unsupported,
};
use spv2wgsl_types::{self as types, Allowance, Builtin, ClipDepth, DrawParameters, Error, Feature, Points, Stage};
use std::cell::LazyCell;

const MOST_CLIP_DISTANCES: u32 = 8;
pub(super) const CULL_DISTANCE: &str = "the built-in CullDistance";

pub(super) fn wrong_type(builtin: BuiltIn) -> Error {
    malformed(format!("the built-in {builtin:?} cannot have this type"))
}

/// The name of an input or output; for an unnamed built-in, the one that WGSL has for it.
pub(super) fn name(module: &mut Module, global: Global) -> Name {
    let own = module[module[global].value].name;
    match module[global].decorations.builtin.and_then(counterpart) {
        Some((builtin, _)) if !own.is_some() => module.add_name(builtin.as_str()),
        _ => own,
    }
}

/// The WGSL built-in of the same meaning, and its type.
fn counterpart(builtin: BuiltIn) -> Option<(Builtin, Type)> {
    Some(match builtin {
        BuiltIn::Position | BuiltIn::FragCoord => (Builtin::Position, Type::VEC4F),
        BuiltIn::VertexIndex => (Builtin::VertexIndex, Type::U32),
        BuiltIn::InstanceIndex => (Builtin::InstanceIndex, Type::U32),
        BuiltIn::ClipDistance => (Builtin::ClipDistances, Type::VOID),
        BuiltIn::FrontFacing => (Builtin::FrontFacing, Type::BOOL),
        BuiltIn::FragDepth => (Builtin::FragDepth, Type::F32),
        BuiltIn::SampleId => (Builtin::SampleIndex, Type::U32),
        BuiltIn::SampleMask => (Builtin::SampleMask, Type::U32),
        BuiltIn::PrimitiveId => (Builtin::PrimitiveIndex, Type::U32),
        BuiltIn::LocalInvocationId => (Builtin::LocalInvocationId, Type::VEC3U),
        BuiltIn::LocalInvocationIndex => (Builtin::LocalInvocationIndex, Type::U32),
        BuiltIn::GlobalInvocationId => (Builtin::GlobalInvocationId, Type::VEC3U),
        BuiltIn::WorkgroupId => (Builtin::WorkgroupId, Type::VEC3U),
        BuiltIn::NumWorkgroups => (Builtin::NumWorkgroups, Type::VEC3U),
        BuiltIn::SubgroupSize => (Builtin::SubgroupSize, Type::U32),
        BuiltIn::SubgroupLocalInvocationId => (Builtin::SubgroupInvocationId, Type::U32),
        BuiltIn::SubgroupId => (Builtin::SubgroupId, Type::U32),
        BuiltIn::NumSubgroups => (Builtin::NumSubgroups, Type::U32),
        BuiltIn::BaryCoordKHR => (Builtin::Barycentric, Type::VEC3F),
        BuiltIn::BaryCoordNoPerspKHR => (Builtin::BarycentricNoPerspective, Type::VEC3F),
        BuiltIn::ViewIndex => (Builtin::ViewIndex, Type::U32),
        BuiltIn::DrawIndex => (Builtin::DrawIndex, Type::U32),
        _ if Feature::MeshShader.is_built() => return of_primitive(builtin),
        _ => return None,
    })
}

/// [`counterpart`] for what only a mesh shader gives each primitive.
fn of_primitive(builtin: BuiltIn) -> Option<(Builtin, Type)> {
    Some(match builtin {
        BuiltIn::PrimitivePointIndicesEXT => (Builtin::PointIndex, Type::U32),
        BuiltIn::PrimitiveLineIndicesEXT => (Builtin::LineIndices, Type::VEC2U),
        BuiltIn::PrimitiveTriangleIndicesEXT => (Builtin::TriangleIndices, Type::VEC3U),
        BuiltIn::CullPrimitiveEXT => (Builtin::CullPrimitive, Type::BOOL),
        _ => return None,
    })
}

fn is_input_of(builtin: BuiltIn, stage: Stage) -> bool {
    use BuiltIn::*;
    match builtin {
        VertexIndex | InstanceIndex => stage == Stage::Vertex,
        DrawIndex => stage == Stage::Vertex || stage.is_of_meshes(),
        FragCoord | FrontFacing | SampleId | SampleMask | PrimitiveId => stage == Stage::Fragment,
        BaryCoordKHR | BaryCoordNoPerspKHR => stage == Stage::Fragment,
        ViewIndex => stage != Stage::Compute,
        SubgroupSize | SubgroupLocalInvocationId => stage != Stage::Vertex,
        LocalInvocationId | LocalInvocationIndex | GlobalInvocationId | WorkgroupId | NumWorkgroups | SubgroupId
        | NumSubgroups => stage.has_workgroups(),
        _ => false,
    }
}

/// Finds the built-in outputs that get a value, and refuses those that would be lost.
pub(super) fn written_outputs(
    b: &mut Builder,
    accesses: &Accesses,
    context: Context<'_>,
) -> Result<Table<Global, bool>> {
    let mut writes: SmallVec<[(Global, Value, u32); 4]> = SmallVec::new();
    for global in b.globals.handles().filter(|&global| b[global].decorations.builtin.is_some()) {
        let GlobalData { value, initializer, .. } = b[global];
        if initializer.is_some() {
            writes.push((global, initializer, b[value].origin));
        }
    }
    for &access in b.call_order.iter().flat_map(|&function| &accesses[function]) {
        let inst = &b[access];
        if inst.op != Op::Store {
            continue;
        }
        let Some(global) = b.as_global(b.root_of(inst.first())) else { continue };
        if b.space(inst.first()) == Some(Space::Input) {
            return Err(malformed("an input cannot be written").at(inst.origin));
        } else if b[global].decorations.builtin.is_some() {
            writes.push((global, inst.second(), inst.origin));
        }
    }
    let (mut written, mut refusals) = (Table::<Global, bool>::default(), Vec::new());
    let constancy = LazyCell::new(|| Constancy::of(b));
    for (global, value, origin) in writes {
        written[global] = true;
        let is_lost = |allowance| is_lost(&constancy, value, allowance, context);
        let refusal = match b[global].decorations.builtin {
            Some(BuiltIn::PointSize) if context.options.points != Points::Quads && is_lost(Allowance::PointSize) => {
                points::needs_quads(points::OTHER_SIZE)
            }
            Some(BuiltIn::CullDistance) if is_lost(Allowance::CullDistance) => {
                lossy(CULL_DISTANCE, Allowance::CullDistance)
            }
            _ => continue,
        };
        refusals.push(refusal.at(origin));
    }
    refusals.into_iter().for_each(|refusal| b.refuse(refusal));
    Ok(written)
}

/// Whether it shows, against the caller's will, that a point size or a cull distance is dropped. Vulkan leaves a point
/// size of 0 undefined, and culls a primitive only for a negative distance.
pub(super) fn is_lost(constancy: &Constancy<'_>, value: Value, allowance: Allowance, context: Context<'_>) -> bool {
    !context.options.allow.contains(&allowance) && !constancy.is_among(value, &[0.0, 1.0])
}

/// The built-ins among the outputs of an entry point.
pub(super) fn outputs(
    b: &mut Builder,
    stage: Stage,
    variables: &[Global],
    written: &Table<Global, bool>,
    context: Context<'_>,
) -> Result<Vec<Varying>> {
    let mut results: Vec<Varying> = Vec::with_capacity(variables.len() + 1);
    for &variable in variables.iter().filter(|&&variable| written[variable]) {
        let origin = b[b[variable].value].origin;
        match output(b, stage, variable, context) {
            Ok(Some(result)) if results.iter().any(|other| other.attributes.builtin == result.attributes.builtin) => {
                return Err(malformed("a built-in output is declared twice").at(origin));
            }
            Ok(Some(result)) => results.push(result),
            Ok(None) => {}
            Err(error) if error.kind() == types::ErrorKind::Unsupported => b.refuse(error.at(origin)),
            Err(error) => return Err(error.at(origin)),
        }
    }
    if stage.has_positions() {
        require(b, &mut results, Builtin::Position, Type::VEC4F);
    }
    Ok(results)
}

/// Adds a built-in that is zero, unless it is among the outputs.
pub(super) fn require(module: &mut Module, outputs: &mut Vec<Varying>, builtin: Builtin, ty: Type) {
    if !outputs.iter().any(|output| output.attributes.builtin == Some(builtin)) {
        let attributes = Attributes { builtin: Some(builtin), ..Attributes::default() };
        outputs.push(Varying { name: module.add_name(builtin.as_str()), ty, attributes, ..Varying::default() });
    }
}

fn output(module: &mut Module, stage: Stage, variable: Global, context: Context<'_>) -> Result<Option<Varying>> {
    let GlobalData { value, decorations, .. } = module[variable];
    let Some(builtin) = decorations.builtin else { return Ok(None) };
    let declared = module.pointee(value);
    let array = module.types.as_array(declared);
    let mut leaf = Leaf { variable, number: 0, path: Default::default(), ty: declared, component: 0 };
    let is_of_primitive = stage.is_of_meshes() && (builtin == BuiltIn::PrimitiveId || of_primitive(builtin).is_some());
    let ty = match (builtin, if stage.has_positions() { Stage::Vertex } else { stage }, array) {
        _ if is_of_primitive => match counterpart(builtin) {
            Some((_, ty)) if ty == declared.with_sign(false) => ty,
            _ => return Err(wrong_type(builtin)),
        },
        (BuiltIn::PointSize | BuiltIn::CullDistance, Stage::Vertex, _) => return Ok(None),
        (BuiltIn::Position, Stage::Vertex, _) if declared == Type::VEC4F => declared,
        (BuiltIn::FragDepth, Stage::Fragment, _) if declared == Type::F32 => declared,
        (BuiltIn::ClipDistance, Stage::Vertex, Some(Array { element: Type::F32, count, .. })) => {
            if count > MOST_CLIP_DISTANCES {
                return Err(unsupported(format_args!("more than {MOST_CLIP_DISTANCES} clip distances")));
            }
            declared
        }
        (BuiltIn::SampleMask, Stage::Fragment, Some(Array { element: element @ (Type::I32 | Type::U32), .. })) => {
            (leaf.path, leaf.ty) = ([0][..].into(), element);
            Type::U32
        }
        _ if counterpart(builtin).is_some() && builtin != BuiltIn::PrimitiveId => return Err(wrong_type(builtin)),
        _ => return Err(unsupported(format_args!("the built-in output {builtin:?}"))),
    };
    let is_position = builtin == BuiltIn::Position;
    let attributes = Attributes {
        builtin: counterpart(builtin).map(|(builtin, _)| builtin),
        invariant: is_position && decorations.invariant,
        source_name: module[value].name,
        ..Attributes::default()
    };
    Ok(Some(Varying {
        name: name(module, variable),
        ty,
        attributes,
        flips: is_position && context.options.flip_y,
        halves_depth: is_position && context.options.clip_depth == ClipDepth::NegativeOneToOne,
        is_colour: false,
        leaves: [leaf].into(),
    }))
}

/// The parameters of one entry point.
pub(super) struct Inputs {
    pub entry: usize,
    /// Whether the workgroup becomes one row, so that the ids in it must be computed.
    pub joins_rows: bool,
    pub values: Values,
    pub attributes: Vec<Attributes>,
}

impl Inputs {
    pub fn new(entry: usize) -> Self {
        Self { entry, joins_rows: false, values: Values::new(), attributes: Vec::with_capacity(8) }
    }

    pub fn add(&mut self, module: &mut Module, ty: Type, name: Name, attributes: Attributes) -> Value {
        let parameter = module.add_parameter(ty, name);
        self.values.push(parameter);
        self.attributes.push(attributes);
        parameter
    }

    /// The value of a built-in variable, in its declared type.
    pub fn builtin(
        &mut self,
        b: &mut Builder,
        builtin: BuiltIn,
        variable: Global,
        uniforms: &mut Uniforms,
        context: Context<'_>,
    ) -> Result<Value> {
        use BuiltIn::*;
        let Inst { name, origin, .. } = b[b[variable].value];
        let declared = b.pointee(b[variable].value);
        let drawn = [BaseVertex, BaseInstance, DrawIndex, ViewIndex].iter().position(|&other| other == builtin);
        let is_quad = b.entry_points[self.entry].point_location.is_some();
        let stage = b.entry_points[self.entry].stage;
        let value = match (builtin, drawn) {
            (ViewIndex, _) if context.options.device_has(Feature::Multiview) => self.native(b, builtin, name),
            (DrawIndex, _)
                if context.options.device_has(Feature::ShaderDrawIndex) && self.can_count_draws(b, context) =>
            {
                self.native(b, builtin, name)
            }
            (_, Some(member)) => Ok(uniforms.draw_parameter(b, member as u32, context)),
            (VertexIndex | InstanceIndex | PointCoord | FrontFacing | PrimitiveId, _) if is_quad => {
                points::input(b, self, builtin, uniforms, context)
            }
            (BaryCoordKHR | BaryCoordNoPerspKHR, _) if context.options.target.has(Feature::ShaderBarycentrics) => {
                self.barycentrics(b, builtin, variable)
            }
            (BaryCoordKHR | BaryCoordNoPerspKHR, _) => Err(unsupported("barycentric coordinates")),
            // WebGPU has one device, and shades each pixel once.
            (DeviceIndex | ShadingRateKHR, _) => Ok(b.u32(0)),
            (FragInvocationCountEXT, _) => Ok(b.u32(1)),
            (FragSizeEXT, _) => Ok(b.splat(Type::VEC2U, 1)),
            (PointCoord, _) if context.options.allow.contains(&Allowance::PointSize) => Ok(b.float(Type::VEC2F, 0.5)),
            (PointCoord, _) => Err(points::needs_quads("the built-in PointCoord")),
            (SamplePosition, _) => match context.options.sample_count {
                Some(1) => Ok(sample_pattern::centre(b)),
                Some(_) => self.native(b, SampleId, Name::NONE).map(|sample| sample_pattern::location(b, sample)),
                None => Err(sample_pattern::needs_count("SamplePosition")),
            },
            (HelperInvocation, _) if context.options.allow.contains(&Allowance::HelperInvocation) => {
                self.native(b, SampleMask, Name::NONE).map(|coverage| b.compare_with(Op::Equal, coverage, 0))
            }
            (HelperInvocation, _) => Err(inexact("the built-in HelperInvocation", Allowance::HelperInvocation)),
            // There wgpu passes only the x and y of a direct draw, and not what a task shader launches.
            (NumWorkgroups, _) if stage.is_of_meshes() && !context.options.allow.contains(&Allowance::MeshGridSize) => {
                let feature = format!("the built-in NumWorkgroups in a {stage} shader, on Direct3D");
                Err(lossy(feature, Allowance::MeshGridSize)
                    .with_help("allow `mesh-grid-size` if the device is one of Vulkan or Metal"))
            }
            (WorkgroupSize, _) if stage.has_workgroups() => Ok(rows::size(b, self.entry)),
            (SubgroupEqMask | SubgroupGeMask | SubgroupGtMask | SubgroupLeMask | SubgroupLtMask, _) => {
                self.lane_mask(b, builtin)
            }
            _ => self.native(b, builtin, name),
        };
        let value = match value {
            Ok(value) => value,
            Err(error) => {
                b.refuse(error.at(origin));
                return Ok(b.zero(declared));
            }
        };
        // The sample mask is an array, of which one word covers every sample count.
        let array = b.types.as_array(declared).filter(|array| builtin == SampleMask && array.count > 0);
        let ty = array.map_or(declared, |array| array.element);
        if ty.with_sign(false) != b.ty(value).with_sign(false) {
            return Err(wrong_type(builtin));
        }
        // The variable's name is kept for the value of its own type.
        let converted = self.values.iter().position(|&parameter| parameter == value && b.ty(value) != declared);
        if let Some(wgsl) = converted.and_then(|index| self.attributes[index].builtin) {
            b[value].name = b.add_name(wgsl.as_str());
        }
        let value = b.cast_sign(value, ty.is_signed());
        let mut words = vec![value];
        words.extend((1..array.map_or(1, |array| array.count)).map(|_| b.zero(ty)));
        Ok(b.construct(declared, &words))
    }

    pub fn native(&mut self, b: &mut Builder, builtin: BuiltIn, source_name: Name) -> Result<Value> {
        let stage = b.entry_points[self.entry].stage;
        let Some((wgsl, ty)) = counterpart(builtin).filter(|_| is_input_of(builtin, stage)) else {
            return Err(unsupported(format_args!("the built-in {builtin:?} as an input of a {stage} shader")));
        };
        if let Some(index) = self.attributes.iter().position(|attributes| attributes.builtin == Some(wgsl)) {
            return Ok(self.values[index]);
        }
        match wgsl {
            Builtin::LocalInvocationId if self.joins_rows => return rows::local_id(b, self),
            Builtin::GlobalInvocationId if self.joins_rows => return rows::global_id(b, self),
            // naga's HLSL would declare it twice. Joined rows come with a `subgroup_id`, which that lacks here anyway.
            Builtin::LocalInvocationIndex if stage.is_of_meshes() && !self.joins_rows => {
                return rows::local_index(b, self);
            }
            // naga takes it only in a workgroup of one row.
            Builtin::SubgroupInvocationId if !self.joins_rows && rows::has_several(b, &b.entry_points[self.entry]) => {
                return ballots::lane_from_ballot(b);
            }
            _ => {}
        }
        let name = source_name.or(b.add_name(wgsl.as_str()));
        Ok(self.add(b, ty, name, Attributes { builtin: Some(wgsl), source_name, ..Attributes::default() }))
    }

    /// Quads take a draw for each instance, so the device would count other draws than the host does. And it does not
    /// tell a mesh shader that follows a task shader, as each with a payload does. A base in the uniform buffer takes a
    /// command for each draw.
    fn can_count_draws(&self, module: &Module, context: Context<'_>) -> bool {
        let entry = &module.entry_points[self.entry];
        let mut builtins = entry.interface.iter().filter_map(|&variable| module.decorations(variable).builtin);
        let reads_base = context.options.draw_parameters == DrawParameters::Uniform
            && builtins.any(|builtin| matches!(builtin, BuiltIn::BaseVertex | BuiltIn::BaseInstance));
        !reads_base && entry.point_location.is_none() && !(entry.stage == Stage::Mesh && entry.payload.is_some())
    }

    fn barycentrics(&mut self, b: &mut Builder, builtin: BuiltIn, variable: Global) -> Result<Value> {
        let own = counterpart(builtin).map(|(own, _)| own);
        let is_other = |input: &Attributes| input.builtin != own && input.builtin.is_some_and(Builtin::is_barycentric);
        if b.entry_points[self.entry].point_location.is_some() {
            // A point has one vertex, whatever it is drawn as.
            let weights = [1.0, 0.0, 0.0].map(|weight| b.float(Type::F32, weight));
            Ok(b.construct(Type::VEC3F, &weights))
        } else if b[variable].decorations.sampling.is_some() {
            Err(unsupported("barycentric coordinates at the centroid or at a sample"))
        } else if self.attributes.iter().any(is_other) {
            Err(unsupported("barycentric coordinates both with and without perspective in one shader"))
        } else {
            self.native(b, builtin, b[b[variable].value].name)
        }
    }

    fn lane_mask(&mut self, b: &mut Builder, builtin: BuiltIn) -> Result<Value> {
        let lane = self.native(b, BuiltIn::SubgroupLocalInvocationId, Name::NONE)?;
        let size = self.native(b, BuiltIn::SubgroupSize, Name::NONE)?;
        let (zero, next) = (b.u32(0), b.binary_with(Op::Add, lane, 1));
        let (first, end) = match builtin {
            BuiltIn::SubgroupEqMask => (lane, next),
            BuiltIn::SubgroupGeMask => (lane, size),
            BuiltIn::SubgroupGtMask => (next, size),
            BuiltIn::SubgroupLeMask => (zero, next),
            _ => (zero, lane),
        };
        let (before, up_to) = (ballots::lanes_below(b, first), ballots::lanes_below(b, end));
        Ok(b.binary(Op::Xor, before, up_to))
    }
}
