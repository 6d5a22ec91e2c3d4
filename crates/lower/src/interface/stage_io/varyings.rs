//! Spreads variables over locations, as one scalar or vector at each.

use crate::common::invalid_option;
use smallvec::SmallVec;
use spv2wgsl_ir::{
    Attributes, Builder, Decorations, Global, GlobalData, Member, Module, Name, Op, Result, Scalar, Type, Value,
    internal, limit, limits, malformed, unsupported, untranslated,
};
use spv2wgsl_types::{Interpolation, Sampling, Stage};

/// How many values a per-vertex input has in WGSL. Its variable may have fewer.
pub(super) const VERTICES: u32 = 3;

/// A scalar or vector inside a variable.
#[derive(Clone)]
pub(super) struct Leaf {
    pub variable: Global,
    /// Its place among the leaves, in the order of their variables and paths.
    pub number: usize,
    pub path: SmallVec<[u32; 2]>,
    pub ty: Type,
    /// Its first lane in the varying.
    pub component: u32,
}

/// One parameter or result of an entry point.
#[derive(Default)]
pub(super) struct Varying {
    pub name: Name,
    pub ty: Type,
    pub attributes: Attributes,
    /// Whether its Y is negated.
    pub flips: bool,
    /// Whether its Z moves from OpenGL's range of depths to WebGPU's.
    pub halves_depth: bool,
    /// Whether it is a colour output, which is opaque unless the shader gives an alpha.
    pub is_colour: bool,
    /// The leaves that share this location, in order of component. A lane that none covers is zero, except a colour's
    /// alpha.
    pub leaves: SmallVec<[Leaf; 1]>,
}

/// A value in another scalar type. A float that shares a location with integers travels as its bits.
fn carry_as(b: &mut Builder, value: Value, scalar: Scalar) -> Value {
    let ty = b.ty(value);
    if ty.is_float() == scalar.is_float() { b.convert(value, scalar) } else { b.bitcast(value, ty.with_scalar(scalar)) }
}

impl Leaf {
    /// Its value, out of the parameter that holds it.
    pub fn take_from(&self, b: &mut Builder, parameter: Value) -> Value {
        let lanes = b.lanes(parameter, self.component, self.ty.lanes());
        self.ty.scalar().map_or(lanes, |scalar| carry_as(b, lanes, scalar))
    }
}

impl Varying {
    fn is_adjusted(&self) -> bool {
        self.flips || self.halves_depth
    }

    /// The variable that it is, if it needs no conversion.
    pub fn whole_variable(&self, module: &Module) -> Option<Global> {
        match &self.leaves[..] {
            [leaf]
                if module.pointee(module[leaf.variable].value) == self.ty
                    && leaf.component == 0
                    && !self.is_adjusted() =>
            {
                Some(leaf.variable)
            }
            _ => None,
        }
    }

    pub fn member(&self) -> Member {
        Member { name: self.name, ty: self.ty, attributes: Some(self.attributes), ..Member::default() }
    }

    /// Its value, loaded from the variables that stand in for its leaves.
    pub fn compose(&self, b: &mut Builder, stand_in: impl Fn(Global) -> Value) -> Value {
        self.join(b, |b, number| {
            let Leaf { variable, path, .. } = &self.leaves[number];
            let pointer = path.iter().fold(stand_in(*variable), |pointer, &index| b.part(pointer, index));
            b.load(pointer)
        })
    }

    /// Its value, from that of the leaf at each index.
    pub fn join(&self, b: &mut Builder, value_of: impl Fn(&mut Builder, usize) -> Value) -> Value {
        let lanes = &mut [Value::NONE; 4][..self.ty.lanes() as usize];
        for (number, leaf) in self.leaves.iter().enumerate() {
            let value = value_of(b, number);
            let Some(scalar) = self.ty.scalar() else { return value };
            let value = carry_as(b, value, scalar);
            if b.ty(value) == self.ty && leaf.component == 0 && !self.is_adjusted() {
                return value;
            }
            for (index, lane) in (0..leaf.ty.lanes()).zip(lanes.iter_mut().skip(leaf.component as usize)) {
                *lane = b.part(value, index);
            }
        }
        if self.is_colour && !lanes[3].is_some() {
            let ty = self.ty.with_lanes(1);
            lanes[3] = if ty.is_float() { b.float(ty, 1.0) } else { b.splat(ty, 1) };
        }
        lanes.iter_mut().filter(|lane| !lane.is_some()).for_each(|lane| *lane = b.zero(self.ty.with_lanes(1)));
        if self.flips {
            lanes[1] = b.unary(Op::Negate, lanes[1]);
        }
        if self.halves_depth {
            let (sum, half) = (b.binary(Op::Add, lanes[2], lanes[3]), b.float(Type::F32, 0.5));
            lanes[2] = b.binary(Op::Mul, sum, half);
        }
        b.construct(self.ty, lanes)
    }
}

/// Builds a value of type `ty` out of its leaves, in order.
pub(super) fn assemble(b: &mut Builder, ty: Type, leaves: &mut impl Iterator<Item = Value>) -> Result<Value> {
    if ty.lanes() > 0 {
        return leaves.next().ok_or_else(|| internal("an input has more parts than its locations"));
    }
    b.list_parts(ty, |b, index| assemble(b, b.types.part(ty, b.index(index)).unwrap_or_default(), leaves))
}

struct Flattener {
    variable: Global,
    path: SmallVec<[u32; 2]>,
    next_location: Option<u32>,
    interpolated: bool,
    /// Whether a value can be one for each primitive.
    has_primitives: bool,
    blended: bool,
    /// Whether the variable has a value for each vertex, of which the leaves are those of one.
    per_vertex: bool,
    nodes: usize,
    found: Vec<Varying>,
}

/// The varyings of those variables that are not built-ins, by location.
pub(super) fn at_locations(
    module: &mut Module,
    variables: &[Global],
    stage: Stage,
    interpolated: bool,
) -> Result<Vec<Varying>> {
    let mut flattener = Flattener {
        variable: Global(0),
        path: SmallVec::new(),
        next_location: None,
        interpolated,
        has_primitives: interpolated && stage != Stage::Vertex,
        blended: stage == Stage::Fragment && !interpolated,
        per_vertex: false,
        nodes: 0,
        found: Vec::with_capacity(variables.len() + 1),
    };
    for &variable in variables {
        let GlobalData { value, decorations, .. } = module[variable];
        if decorations.builtin.is_none() {
            (flattener.variable, flattener.next_location) = (variable, None);
            flattener.per_vertex = decorations.interpolation == Some(Interpolation::PerVertex);
            let outcome = match stage {
                _ if stage.has_workgroups() && !interpolated => {
                    Err(unsupported(format_args!("an input or output of a {stage} shader that is no built-in")))
                }
                Stage::Fragment if flattener.per_vertex && interpolated => of_one_vertex(module, module.pointee(value))
                    .and_then(|ty| flattener.visit(module, ty, decorations, module[value].name)),
                _ if flattener.per_vertex => Err(malformed("only the input of a fragment shader can be per vertex")),
                _ => flattener.visit(module, module.pointee(value), decorations, module[value].name),
            };
            outcome.map_err(|error| error.at(module[value].origin))?;
        }
    }
    let mut found = flattener.found;
    found.sort_by_key(|varying| (place(varying), varying.leaves[0].component));
    let mut clash = None;
    found.dedup_by(|next, merged| {
        let shares = place(next) == place(merged);
        if shares {
            clash = clash.or((!merge_type(merged, next, stage)).then_some(next.leaves[0].variable));

            merged.leaves.append(&mut next.leaves);
        }
        shares
    });
    match clash {
        Some(variable) => Err(malformed("two variables share a location and do not fit together")
            .at(module[module[variable].value].origin)),
        None => Ok(found),
    }
}

/// The type of one vertex's part of a per-vertex input.
fn of_one_vertex(module: &Module, ty: Type) -> Result<Type> {
    let array = module.types.as_array(ty).filter(|array| array.count <= VERTICES);
    array.map(|array| array.element).ok_or_else(|| malformed("a per-vertex input is an array of up to three"))
}

/// Widens a varying to hold the next one at its location. Returns whether the two can share it.
fn merge_type(merged: &mut Varying, next: &Varying, stage: Stage) -> bool {
    let apart = next.leaves[0].component >= merged.ty.lanes();
    let (ours, theirs) = (merged.attributes, next.attributes);
    let same_scalar = merged.ty.scalar() == next.ty.scalar();
    let all_words =
        merged.leaves.iter().chain(&next.leaves).all(|leaf| leaf.ty.scalar().is_some_and(|scalar| scalar.bits() == 32));
    let fits = apart
        && ours.per_primitive == theirs.per_primitive
        && if same_scalar || merged.ty.is_int() && next.ty.is_int() {
            (ours.interpolation, ours.sampling) == (theirs.interpolation, theirs.sampling)
        } else {
            // Mixed types must travel flat. Vulkan ignores the interpolation of a vertex output, so there it need not
            // say so.
            let flat = [ours, theirs].iter().all(|side| side.interpolation == Some(Interpolation::Flat));
            all_words && ours.interpolation.is_some() && (flat || stage.has_positions())
        };
    merged.ty = if same_scalar { next.ty } else { next.ty.with_scalar(Scalar::U32) };
    if merged.ty.is_int() && ours.interpolation.is_some_and(|how| how != Interpolation::PerVertex) {
        (merged.attributes.interpolation, merged.attributes.sampling) = (Some(Interpolation::Flat), None);
    }
    fits
}

fn place(varying: &Varying) -> (Option<u32>, u32) {
    (varying.attributes.location, varying.attributes.blend_src.unwrap_or(0))
}

impl Flattener {
    fn visit(&mut self, module: &mut Module, ty: Type, mut decorations: Decorations, name: Name) -> Result {
        self.next_location = decorations.location.take().or(self.next_location);
        self.nodes += 1;
        if self.nodes > 16 * limits::LOCATIONS {
            return Err(limit("the number of stage inputs or outputs", limits::LOCATIONS));
        }
        if let Some((scalar, lanes)) = ty.shape() {
            return self.leaf(ty, scalar, lanes, decorations, name);
        }
        for index in 0..module.types.part_count(ty) {
            let (part_decorations, part_name) = match module.types.members(ty).get(index as usize).copied() {
                Some(member) if member.name.is_some() && !name.is_some() => {
                    (member.decorations.within(decorations), member.name)
                }
                Some(member) if member.name.is_some() => {
                    let suffix = module.text(member.name).to_owned();
                    (member.decorations.within(decorations), module.derive_name(name, "", format_args!(".{suffix}")))
                }
                member => {
                    let own = member.map_or(decorations, |member| member.decorations.within(decorations));
                    (own, if name.is_some() { module.derive_name(name, "", format_args!("[{index}]")) } else { name })
                }
            };
            self.path.push(index);
            self.visit(module, module.types.part(ty, Some(index)).unwrap_or_default(), part_decorations, part_name)?;
            self.path.pop();
        }
        Ok(())
    }

    fn leaf(&mut self, ty: Type, scalar: Scalar, lanes: u32, decorations: Decorations, name: Name) -> Result {
        let location = self.next_location.ok_or_else(|| malformed("an input or output has no Location"))?;
        let component = u32::from(decorations.component.unwrap_or(0));
        if location as usize >= limits::LOCATIONS {
            return Err(limit("the location of a stage input or output", limits::LOCATIONS));
        } else if scalar.is_double() && (!self.interpolated || lanes > 2 || component > 0) {
            // No back end of wgpu has vertex formats for them, and naga gives each value one location.
            return Err(unsupported("a double as a vertex attribute, a colour, or in part of a location or several"));
        } else if scalar.bits() == 64 && !scalar.is_double() {
            return Err(unsupported("a 64-bit input or output"));
        } else if scalar == Scalar::Bool || component + lanes > 4 {
            return Err(malformed("this type does not fit a location"));
        } else if decorations.per_primitive && (!self.has_primitives || self.per_vertex) {
            return Err(malformed("only what passes from a mesh to a fragment shader can be for each primitive"));
        }
        self.next_location = Some(location + 1);
        let interpolation = match decorations.interpolation {
            _ if self.per_vertex && scalar == Scalar::F16 => return Err(untranslated("a per-vertex input of halves")),
            _ if self.per_vertex => Interpolation::PerVertex,
            Some(Interpolation::PerVertex) => return Err(untranslated("PerVertexKHR on a member alone")),
            _ if scalar.is_int() || scalar.is_double() || decorations.per_primitive => Interpolation::Flat,
            how => how.unwrap_or(Interpolation::Perspective),
        };
        let interpolation = Some(interpolation).filter(|_| self.interpolated);
        let attributes = Attributes {
            location: Some(location),
            blend_src: decorations.index.filter(|_| self.blended).map(u32::from),
            interpolation,
            sampling: interpolation
                .filter(|how| matches!(how, Interpolation::Perspective | Interpolation::Linear))
                .map(|_| decorations.sampling.unwrap_or(Sampling::Center)),
            per_primitive: decorations.per_primitive,
            source_name: name,
            ..Attributes::default()
        };

        let leaf = Leaf {
            variable: self.variable,
            number: self.found.len(),
            path: SmallVec::from_slice(&self.path),
            ty,
            component,
        };
        let ty = Type::vector(scalar.wgsl().into(), component + lanes);
        self.found.push(Varying { name, ty, attributes, leaves: [leaf].into(), ..Varying::default() });
        Ok(())
    }
}

/// Makes the outputs of a vertex or mesh shader agree with the fragment inputs. Vulkan takes the interpolation from the inputs alone, while
/// WebGPU needs both sides to be equal.
pub(super) fn match_inputs(outputs: &mut Vec<Varying>, inputs: &[spv2wgsl_types::Varying]) -> Result {
    for input in inputs.iter().filter(|input| input.location.is_some()) {
        let ty = Type::vector(input.scalar.into(), input.components.clamp(1, 4));
        let index = outputs.partition_point(|output| output.attributes.location < input.location);
        if outputs.get(index).is_none_or(|output| output.attributes.location != input.location) {
            let attributes =
                Attributes { location: input.location, per_primitive: input.per_primitive, ..Attributes::default() };
            outputs.insert(index, Varying { ty, attributes, ..Varying::default() });
        }
        let output = &mut outputs[index];
        let is_alike = output.ty.is_float() == ty.is_float();
        if !is_alike || output.attributes.per_primitive != input.per_primitive {
            let (location, difference) = (
                input.location.unwrap_or(0),
                match is_alike {
                    true => "a value for each primitive and the other for each vertex",
                    false => "floats and the other integers",
                },
            );
            return Err(invalid_option(format!("at location {location}, one stage has {difference}")));
        }
        output.ty = ty;
        // Only an input can be per vertex, and wgpu then takes any output.
        let how =
            input.interpolation.map(|how| if how == Interpolation::PerVertex { Interpolation::Flat } else { how });
        (output.attributes.interpolation, output.attributes.sampling) = (how, input.sampling);
    }
    Ok(())
}

/// Gives each colour output four components. Vulkan leaves the channels that an output lacks undefined, while WebGPU
/// refuses a pipeline whose target has more channels than the output, and we do not know the target.
pub(super) fn widen_colours(outputs: &mut [Varying]) {
    for output in outputs {
        (output.ty, output.is_colour) = (output.ty.with_lanes(4), true);
    }
}

/// Dual-source blending in WGSL has exactly two outputs, of one type, at location 0.
pub(super) fn check_blend_sources(outputs: &mut [Varying]) -> Result {
    match outputs {
        [first, second]
            if [place(first), place(second)] == [(Some(0), 0), (Some(0), 1)]
                && first.ty.scalar() == second.ty.scalar() =>
        {
            first.attributes.blend_src = Some(0)
        }
        _ if outputs.iter().any(|output| place(output).1 == 1) => {
            return Err(unsupported("dual-source blending with other than two outputs of one type at location 0"));
        }
        _ => outputs.iter_mut().for_each(|output| output.attributes.blend_src = None),
    }
    Ok(())
}
