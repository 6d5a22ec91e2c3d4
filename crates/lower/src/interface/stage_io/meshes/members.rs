//! Decides the members of a mesh's vertices and primitives.

use super::super::varyings::{self, Leaf, Varying};
use super::super::{builtins, points};
use super::stores::Store;
use crate::Context;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirv::BuiltIn;
use spv2wgsl_ir::analysis::{Constancy, Uses};
use spv2wgsl_ir::{
    Builder, Decorations, Global, GlobalData, Member, MeshShape, Name, Result, Scalar, Space, Table, Type, Value,
    lossy, malformed, untranslated,
};
use spv2wgsl_types::{Allowance, Builtin, Stage};
use std::cell::LazyCell;

/// Something that each element of an output has.
#[derive(Clone)]
pub(super) struct Part {
    pub variable: Value,
    /// The indices that lead to it from the element.
    pub path: SmallVec<[u32; 2]>,
    pub ty: Type,
}

/// A variable for one element of each output, or for each built-in in it, such as a vertex shader would have. No code
/// uses these: they let the rules for a vertex shader's outputs apply.
pub(super) struct Elements {
    variables: Vec<Global>,
    parts: FxHashMap<Global, Part>,
}

impl Elements {
    pub fn of(b: &mut Builder, uses: &Uses, entry: usize) -> Result<Self> {
        let mut outputs = b.entry_points[entry].interface.clone();
        outputs.extend(uses.of_entry_point(b, entry).globals.iter().map(|&global| b[global].value));
        outputs.retain(|&variable| b.space(variable) == Some(Space::Output));
        outputs.sort_unstable();
        outputs.dedup();
        let mut elements = Self { variables: Vec::new(), parts: FxHashMap::default() };
        for variable in outputs {
            elements.add_output(b, variable).map_err(|error| error.at(b[variable].origin))?;
        }
        Ok(elements)
    }

    fn add_output(&mut self, b: &mut Builder, variable: Value) -> Result {
        let (Some(global), Some(array)) = (b.as_global(variable), b.types.as_array(b.pointee(variable))) else {
            return Err(malformed("an output of a mesh shader must be an array"));
        };
        // WGSL zeroes workgroup memory itself.
        if std::mem::take(&mut b[global].initializer).get().is_some_and(|initializer| !b.is_zero(initializer)) {
            return Err(untranslated("an output of a mesh shader that starts as other than zero"));
        }
        let (whole, members) = (b[global].decorations, b.types.members(array.element).to_vec());
        if members.iter().all(|member| member.decorations.builtin.is_none()) {
            let part = Part { variable, path: SmallVec::new(), ty: array.element };
            self.add(b, part, b[variable].name, whole);
            return Ok(());
        }
        for (index, Member { name, ty, mut decorations, .. }) in (0..).zip(members) {
            decorations.invariant |= whole.invariant;
            self.add(b, Part { variable, path: [index][..].into(), ty }, name, decorations);
        }
        b.check_budget()
    }

    fn add(&mut self, b: &mut Builder, part: Part, name: Name, decorations: Decorations) {
        let element = b.add_global(Space::Output, part.ty, name, GlobalData { decorations, ..GlobalData::default() });
        b[element].origin = b[part.variable].origin;
        self.variables.extend(b.as_global(element));
        self.parts.extend(b.as_global(element).map(|global| (global, part)));
    }

    pub fn part(&self, leaf: &Leaf) -> Part {
        let Part { variable, path, .. } = &self.parts[&leaf.variable];
        Part { variable: *variable, path: path.iter().chain(&leaf.path).copied().collect(), ty: leaf.ty }
    }

    /// The members of a vertex, and those of a primitive.
    pub fn varyings(
        &self,
        b: &mut Builder,
        context: Context<'_>,
        shape: MeshShape,
        stores: &[Store],
    ) -> Result<[Vec<Varying>; 2]> {
        let written = self.written_builtins(b, context, shape, stores)?;
        let mut all = builtins::outputs(b, Stage::Mesh, &self.variables, &written, context)?;
        let is = |varying: &Varying, builtin| varying.attributes.builtin == Some(builtin);

        let kinds = [Builtin::PointIndex, Builtin::LineIndices, Builtin::TriangleIndices];
        let indices = kinds[shape.corners as usize - 1];
        if kinds.iter().any(|&kind| kind != indices && all.iter().any(|varying| is(varying, kind))) {
            return Err(malformed("the indices are for another kind of primitive than the execution mode"));
        }
        builtins::require(b, &mut all, indices, Type::vector(Scalar::U32, shape.corners));

        let mut located = varyings::at_locations(b, &self.variables, Stage::Mesh, true)?;
        if let Some(fragment) = context.fragment {
            varyings::match_inputs(&mut located, &fragment.inputs)?;
            // wgpu wants it in both stages or in neither.
            match fragment.inputs.iter().any(|input| input.builtin == Some(Builtin::PrimitiveIndex)) {
                true => builtins::require(b, &mut all, Builtin::PrimitiveIndex, Type::U32),
                false => all.retain(|varying| !is(varying, Builtin::PrimitiveIndex)),
            }
        }
        // On a Vulkan device without 16-bit inputs and outputs, naga widens them in every stage but this one.
        if located.iter().any(|varying| varying.ty.scalar() == Some(Scalar::F16)) {
            return Err(untranslated("halves that pass from a mesh shader to a fragment shader"));
        }
        let (vertex, primitive) =
            all.into_iter().chain(located).partition(|varying| match varying.attributes.builtin {
                Some(builtin) => matches!(builtin, Builtin::Position | Builtin::ClipDistances),
                None => !varying.attributes.per_primitive,
            });
        Ok([vertex, primitive])
    }

    /// Finds the built-ins that get a value, and refuses those that would be lost.
    fn written_builtins(
        &self,
        b: &mut Builder,
        context: Context<'_>,
        shape: MeshShape,
        stores: &[Store],
    ) -> Result<Table<Global, bool>> {
        b.spend(self.variables.len() * stores.len())?;
        let (mut written, mut refusals) = (Table::<Global, bool>::default(), Vec::new());
        let constancy = LazyCell::new(|| Constancy::of(b));
        for &global in &self.variables {
            for store in stores.iter().filter(|store| store.reaches(&self.parts[&global])) {
                written[global] = true;
                let (feature, allowance) = match b[global].decorations.builtin {
                    Some(BuiltIn::PointSize) if shape.corners == 1 => (points::OTHER_SIZE, Allowance::PointSize),
                    Some(BuiltIn::CullDistance) => (builtins::CULL_DISTANCE, Allowance::CullDistance),
                    _ => continue,
                };
                if builtins::is_lost(&constancy, store.value, allowance, context) {
                    refusals.push(lossy(feature, allowance).at(store.origin));
                }
            }
        }
        refusals.into_iter().for_each(|refusal| b.refuse(refusal));
        Ok(written)
    }
}
