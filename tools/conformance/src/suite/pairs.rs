//! Finds the shaders that are drawn together.

use crate::job::Bytes;
use crate::module::{Location, Module, Type, Variable};
use crate::number::Class;
use crate::place::Place;
use crate::subject::{Part, Subject};
use anyhow::Result;
use spirv::Dim;
use spv2wgsl::Stage;
use spv2wgsl_support::ModuleFile;
use std::collections::{BTreeMap, HashMap};

/// `NAME.vert.spv` and `NAME.frag.spv` of one folder, or their assembly. `NAME.mesh.spv` can take the place of the first,
/// and `NAME.task.spv` then goes before it if there is one.
#[derive(Clone)]
pub struct Pair {
    /// `NAME.pair`, with its folder.
    pub name: String,
    pub files: Vec<ModuleFile>,
}

pub fn find(modules: &[ModuleFile]) -> Vec<Pair> {
    let by_name: HashMap<&str, _> = modules.iter().map(|module| (&*module.name, module)).collect();
    let pair = |fragment: &ModuleFile| {
        let (stem, extension) = fragment.name.rsplit_once(".frag.")?;
        let stage = |stage: &str| by_name.get(&*format!("{stem}.{stage}.{extension}")).copied();
        let before = match stage("vert") {
            Some(vertex) => [None, Some(vertex)],
            None => [stage("task"), Some(stage("mesh")?)],
        };
        let files = before.into_iter().flatten().chain([fragment]).cloned().collect();
        Some(Pair { name: format!("{stem}.pair"), files })
    };
    modules.iter().filter_map(pair).collect()
}

/// Why the two cannot be in one pipeline, as when another stage belongs between them.
pub fn mismatch(modules: &[Bytes]) -> Result<Option<String>> {
    let words: Vec<_> = modules.iter().map(Bytes::words).collect();
    let modules = words.iter().map(|words| Module::read(words)).collect::<Result<Vec<_>>>()?;
    let (test, options) = Default::default();
    let subjects = Subject::all(&test, &options, &modules)?;
    let [vertex @ Part { stage: Stage::Vertex, .. }, fragment] = &subjects[0].parts[..] else { return Ok(None) };

    let outputs = vertex.outputs()?;
    let is_fed = |number, input: &Location| {
        let is_float = |location: &Location| location.class == Class::Float;
        outputs.get(number).is_some_and(|output| input.mask & !output.mask == 0 && is_float(output) == is_float(input))
    };
    for (number, input) in &fragment.inputs()? {
        if fragment.uses.mentioned.contains(&input.variable) && !is_fed(number, input) {
            return Ok(Some(format!("the vertex shader has no output to match input {number}")));
        }
    }
    let (first, second) = (descriptors(vertex), descriptors(fragment));
    let clash = first.iter().find(|(place, kinds)| second.get(place).is_some_and(|others| others != *kinds));
    Ok(clash.map(|(place, _)| format!("the stages have different kinds of resource at {place}")))
}

/// The buffers and images in use. An image has its dimension, and whether it is arrayed and for storage.
fn descriptors(part: &Part) -> BTreeMap<Place, Option<(Dim, bool, bool)>> {
    let describe = |variable: Variable| match part.module.element_type(variable.ty) {
        Type::Image(image) | Type::SampledImage(image) => {
            Some((part.place_of(variable)?, Some((image.dim, image.arrayed, image.storage))))
        }
        Type::Struct(_) => Some((part.place_of(variable)?, None)),
        _ => None,
    };
    part.module.used_variables(&part.uses).filter_map(describe).collect()
}
