//! Runs the WGSL. Layouts, names and types come from the reflection alone; the scene says only what
//! each Vulkan descriptor holds.

use super::bindings::bind;
use super::image_buffers;
use crate::companion::{self, Link};
use crate::format::Encoding;
use crate::job::{Bytes, Constant, Draw, GroupEntry, Job, Pass, Resource, Resources, Shader, Topology, Work};
use crate::multisample::{self, Spread};
use crate::scene::Scene;
use crate::subject::{Part, Subject};
use crate::translation::Translation;
use anyhow::{Context, Result, ensure};
use spv2wgsl::{
    ConstantValue, EntryPoint, FixedBy, Interpolation, LayoutEntry, Options, Reflection, ResourceLayout, SampleType,
    Stage, Varying, ViewDimension,
};

/// The options that give the scene's values to the constants that a pipeline cannot set. If they
/// are not `options`, a host has to translate again.
pub fn options_for(scene: &Scene, options: &Options, translations: &[Translation]) -> Options {
    let mut options = options.clone();
    let overrides = translations.iter().flat_map(|translation| &translation.reflection.overrides);
    for fixed in overrides.filter(|known| known.fixed.is_some_and(|by| by != FixedBy::Option)) {
        let wanted = scene.constants.iter().find(|constant| constant.id == fixed.id);
        options.constants.extend(wanted.map(|constant| (constant.id.to_string(), constant.value)));
    }
    options
}

/// There is one of `translations` for each part of the subject.
pub fn job(subject: &Subject, scene: &Scene, translations: &[Translation]) -> Result<Job<GroupEntry>> {
    let stages = subject
        .parts
        .iter()
        .zip(translations)
        .map(|(part, translation)| Ok((translation, reflected(part, translation)?)));
    let stages = stages.collect::<Result<Vec<_>>>()?;
    let mut resources = scene.resources.clone();
    let bindings = bind(&stages, scene, &mut resources)?;
    let mut push_constants = scene.push_constants.clone();
    let immediates = stages.iter().filter_map(|(_, entry_point)| entry_point.immediate.as_ref());
    push_constants.0.resize(immediates.map(|immediate| immediate.size as usize).max().unwrap_or(0), 0);

    let mut shaders: Vec<_> = stages.iter().map(|&(translation, entry)| shader(translation, entry, scene)).collect();
    let mut work = scene.work.clone();
    if let Work::Draw(draw) = &mut work {
        draw.y_down = false;
        let (first, last) = (stages[0].1, stages[stages.len() - 1].1);
        if first.point_location.is_some() {
            draw.topology = Topology::Quads;
        }
        match stages.iter().find_map(|(_, entry_point)| spv2wgsl::wgpu::mesh_topology(entry_point)) {
            Some(wgpu::PrimitiveTopology::PointList) => draw.topology = Topology::Points,
            Some(wgpu::PrimitiveTopology::LineList) => draw.topology = Topology::Lines,
            _ => {}
        }
        if first.stage == Stage::Fragment && scene.has_points() {
            shaders
                .insert(0, companion::points::for_webgpu(&scene.varyings, &links(&first.inputs), first.point_location));
        } else if first.stage == Stage::Fragment {
            shaders.insert(0, companion::feeder(&scene.varyings, &links(&first.inputs), scene.perspective));
        }
        if last.stage == Stage::Fragment {
            mask_absent_outputs(draw, last)?;
        } else {
            let mut links = links(&last.outputs);
            links.retain(|link| scene.varyings.contains_key(&link.location));
            shaders.push(companion::recorder(&scene.varyings, &links));
        }
    }

    let mut passes = multisample::fills(&resources);
    passes.push(Pass { shaders, bindings, push_constants, work });
    passes.extend(scene.spreads.iter().map(|&spread| spread_pass(&resources, spread)));
    let read_back = scene.outputs.iter().map(|output| image_buffers::holder(output.resource, &resources)).collect();
    let reflections = stages.iter().map(|&(translation, entry_point)| Reflection {
        entry_points: vec![entry_point.clone()],
        ..translation.reflection.clone()
    });
    Ok(Job { resources, passes, read_back, reflections: reflections.collect() })
}

fn spread_pass(resources: &Resources, spread: Spread) -> Pass<GroupEntry> {
    let sample_type = match resources.textures[spread.samples].format.encoding() {
        Encoding::Uint => SampleType::Uint,
        Encoding::Sint => SampleType::Sint,
        _ => SampleType::UnfilterableFloat,
    };
    let resource = ResourceLayout::Texture { sample_type, view_dimension: ViewDimension::D2, multisampled: true };
    let layout = LayoutEntry {
        binding: 0,
        visibility: Stage::Fragment.flag(),
        resource,
        has_dynamic_offset: false,
        count: None,
    };
    multisample::spread(
        resources,
        spread,
        GroupEntry { group: 0, layout, resource: Resource::Texture(spread.samples), others: Vec::new() },
    )
}

fn reflected<'a>(part: &Part, translation: &'a Translation) -> Result<&'a EntryPoint> {
    let (name, mut entry_points) = (&part.entry_point.name, translation.reflection.entry_points.iter());
    let found = entry_points.find(|entry_point| entry_point.source_name == *name && entry_point.stage == part.stage);
    found.with_context(|| format!("the reflection lacks {name:?}"))
}

fn shader(translation: &Translation, entry_point: &EntryPoint, scene: &Scene) -> Shader {
    // A constant that has its reflected default is left unset, so that a wrong default in the WGSL shows.
    let must_be_set = |constant: &&Constant| {
        let mut open = translation.reflection.overrides.iter().filter(|known| known.fixed.is_none());
        let bits = |value: ConstantValue| value.to_f64().to_bits();
        open.any(|known| {
            known.id == constant.id && (known.required || known.value.map(bits) != Some(bits(constant.value)))
        })
    };
    Shader {
        stage: entry_point.stage,
        code: Bytes(translation.wgsl.clone().into()),
        entry_point: entry_point.name.clone(),
        constants: scene.constants.iter().filter(must_be_set).cloned().collect(),
    }
}

fn links(varyings: &[Varying]) -> Vec<Link> {
    let link = |varying: &Varying| {
        Some(Link {
            location: varying.location?,
            scalar: varying.scalar,
            width: varying.components,
            interpolation: match varying.interpolation {
                Some(Interpolation::PerVertex) => Interpolation::Flat,
                how => how.unwrap_or(Interpolation::Perspective),
            },
            sampling: varying.sampling,
        })
    };
    varyings.iter().filter_map(link).collect()
}

/// WebGPU wants no writes to a target that has no output.
fn mask_absent_outputs(draw: &mut Draw, entry_point: &EntryPoint) -> Result<()> {
    for (location, target) in (0..).zip(&mut draw.targets) {
        let reflected = entry_point.outputs.iter().any(|output| output.location == Some(location));
        ensure!(target.is_some() || !reflected, "the SPIR-V has no output at location {location}");
        if let (Some(target), false) = (target, reflected) {
            target.write_mask = 0;
        }
    }
    Ok(())
}
