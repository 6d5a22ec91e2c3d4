//! The entry points that one pipeline runs, as the SPIR-V describes them.

use crate::module::{EntryPoint, Id, Locations, Module, Purposes, Type, Uses, Variable};
use crate::place::Place;
use crate::test::Test;
use anyhow::{Context, Result, bail, ensure};
use spirv::{Decoration, ExecutionModel, StorageClass};
use spv2wgsl::{Options, ResourceKey, ResourceOptions, Role, SamplerState, Stage};
use std::collections::HashSet;

/// One entry point, or the stages of a draw in order. Nothing in it comes from the translator.
#[derive(Clone)]
pub struct Subject<'a> {
    pub test: &'a Test<'a>,
    pub options: &'a Options,
    /// One for each of the test's modules.
    pub parts: Vec<Part<'a>>,
}

#[derive(Clone)]
pub struct Part<'a> {
    pub module: Module<'a>,
    pub entry_point: EntryPoint,
    pub stage: Stage,
    pub uses: Uses,
    pub purposes: Purposes,
}

impl<'a> Subject<'a> {
    /// Each pipeline that it takes to run the test's `modules`.
    pub fn all(test: &'a Test, options: &'a Options, modules: &[Module<'a>]) -> Result<Vec<Self>> {
        let parts_of = |module: &Module<'a>| -> Result<Vec<Part<'a>>> {
            let is_chosen = |entry: &&EntryPoint| options.entry_point.as_ref().is_none_or(|name| *name == entry.name);
            module.entry_points.iter().filter(is_chosen).map(|entry_point| Part::new(module, entry_point)).collect()
        };
        let only = |module, stage| {
            let part = parts_of(module)?.into_iter().find(|part| part.stage == stage);
            part.with_context(|| format!("a pair has no {stage} shader"))
        };
        let pipelines = match modules {
            [task, mesh, fragment] => {
                vec![vec![only(task, Stage::Task)?, only(mesh, Stage::Mesh)?, only(fragment, Stage::Fragment)?]]
            }
            [first, fragment] => {
                let first = only(first, Stage::Vertex).or_else(|error| only(first, Stage::Mesh).or(Err(error)))?;
                vec![vec![first, only(fragment, Stage::Fragment)?]]
            }
            _ => parts_of(&modules[0])?.into_iter().map(|part| vec![part]).collect(),
        };
        ensure!(!pipelines.is_empty(), "there is no entry point to run");
        Ok(pipelines.into_iter().map(|parts| Self { test, options, parts }).collect())
    }

    pub fn part(&self, stage: Stage) -> Option<&Part<'a>> {
        self.parts.iter().find(|part| part.stage == stage)
    }

    /// Whether it is one stage of a mesh pipeline, for which there is no companion.
    pub fn lacks_stages(&self) -> bool {
        let [Part { module, entry_point, stage, .. }] = &self.parts[..] else { return false };
        matches!(stage, Stage::Task | Stage::Mesh)
            || !module.input_decorations(entry_point, Decoration::PerPrimitiveEXT).is_empty()
    }

    /// What the user says of a descriptor. The entry of element 0 gives what another element's leaves open.
    pub fn options_of(&self, Place { set, binding, element }: Place) -> ResourceOptions {
        let key = |element| ResourceKey::Descriptor { set, binding, element, role: Role::Resource };
        let mut options = ResourceOptions::default();
        let given = [element, 0].into_iter().filter_map(|element| self.options.resources.get(&key(element)));
        given.for_each(|more| options.fill_in(more));
        options
    }

    /// The state that the user gives a sampler.
    pub fn sampler_at(&self, Place { set, binding, element }: Place) -> Option<SamplerState> {
        let keys = |element| {
            [Role::Sampler, Role::Resource].map(|role| ResourceKey::Descriptor { set, binding, element, role })
        };
        [element, 0].into_iter().flat_map(keys).find_map(|key| self.options.samplers.get(&key).copied())
    }

    /// Whether the image at `place` has to be a depth texture in WebGPU, and is sampled without comparison. Where the
    /// user gives samplers, the shader does that filtering itself.
    pub fn filters_depth_at(&self, place: Place) -> bool {
        let is_among = |ids: fn(&Uses) -> &HashSet<Id>| {
            let mut images = self.parts.iter().flat_map(|part| part.images().map(move |image| (part, image)));
            images.any(|(part, (id, at))| at == Place { element: 0, ..place } && ids(&part.uses).contains(&id))
        };
        self.options.samplers.is_empty()
            && is_among(|uses| &uses.filtered)
            && (is_among(|uses| &uses.compared) || self.options_of(place).depth == Some(true))
    }

    pub fn filters_depth(&self) -> bool {
        self.parts.iter().flat_map(Part::images).any(|(_, place)| self.filters_depth_at(place))
    }
}

impl<'a> Part<'a> {
    fn new(module: &Module<'a>, entry_point: &EntryPoint) -> Result<Self> {
        let stage = match entry_point.model {
            ExecutionModel::Vertex => Stage::Vertex,
            ExecutionModel::Fragment => Stage::Fragment,
            ExecutionModel::GLCompute => Stage::Compute,
            ExecutionModel::TaskEXT => Stage::Task,
            ExecutionModel::MeshEXT => Stage::Mesh,
            model => bail!("WebGPU has no {model:?} stage"),
        };
        let (uses, purposes) = (module.uses(entry_point), module.purposes());
        Ok(Self { module: module.clone(), entry_point: entry_point.clone(), stage, uses, purposes })
    }

    /// The first element of the descriptor that `variable` is, if it is one.
    pub fn place_of(&self, variable: Variable) -> Option<Place> {
        let decoration = |decoration| self.module.decoration(variable.id, None, decoration);
        let set = decoration(Decoration::DescriptorSet).unwrap_or(0);
        Some(Place { set, binding: decoration(Decoration::Binding)?, element: 0 })
    }

    /// The variables in use that hold images.
    fn images(&self) -> impl Iterator<Item = (Id, Place)> {
        self.module.used_variables(&self.uses).filter_map(|variable| {
            let ty = self.module.element_type(variable.ty);
            let place = self.place_of(variable).filter(|_| matches!(ty, Type::Image(_) | Type::SampledImage(_)))?;
            Some((variable.id, place))
        })
    }

    pub fn inputs(&self) -> Result<Locations> {
        self.module.locations(&self.entry_point, StorageClass::Input)
    }

    pub fn outputs(&self) -> Result<Locations> {
        self.module.locations(&self.entry_point, StorageClass::Output)
    }
}
