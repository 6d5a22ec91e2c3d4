//! Runs the SPIR-V itself.

use crate::companion::{self, Link};
use crate::job::{Bytes, Descriptor, DescriptorKind, Job, Pass, Resource, Shader};
use crate::multisample::{self, Spread};
use crate::scene::Scene;
use crate::subject::{Part, Subject};
use anyhow::Result;
use spv2wgsl::{Points, ScalarType, Stage};

/// There is one of `modules` for each part of the subject.
pub fn job(subject: &Subject, scene: &Scene, modules: &[Bytes]) -> Result<Job<Descriptor>> {
    let shader = |(part, code): (&Part, &Bytes)| Shader {
        stage: part.stage,
        code: code.clone(),
        entry_point: part.entry_point.name.clone(),
        constants: scene.constants.clone(),
    };
    let mut shaders: Vec<_> = subject.parts.iter().zip(modules).map(shader).collect();
    let links: Vec<_> = (scene.varyings.iter())
        .map(|(&location, varying)| Link {
            location,
            scalar: if varying.is_double { ScalarType::F64 } else { varying.class.scalar() },
            width: varying.width(),
            interpolation: varying.interpolation,
            sampling: None,
        })
        .collect();
    let compiled = |mut shader| companion::compile(&mut shader).map(|()| shader);
    match shaders[..] {
        [Shader { stage: Stage::Vertex, .. }] => shaders.push(compiled(companion::recorder(&scene.varyings, &links))?),
        [Shader { stage: Stage::Fragment, .. }] if scene.has_points() => {
            let wide = subject.options.points == Points::Quads;
            shaders.insert(0, companion::points::for_vulkan(&scene.varyings, &links, wide)?);
        }
        [Shader { stage: Stage::Fragment, .. }] => {
            shaders.insert(0, compiled(companion::feeder(&scene.varyings, &links, scene.perspective))?);
        }
        _ => {}
    }

    let spread = |&spread: &Spread| {
        let elements = vec![vec![Resource::Texture(spread.samples)]];
        let descriptor =
            Descriptor { set: 0, binding: 0, kind: DescriptorKind::SampledImage, elements, range: (0, None) };
        multisample::spread(&scene.resources, spread, descriptor)
    };
    let (mut passes, mut last) =
        (multisample::fills(&scene.resources), Vec::from_iter(scene.spreads.iter().map(spread)));
    passes.iter_mut().chain(&mut last).flat_map(|pass| &mut pass.shaders).try_for_each(companion::compile)?;
    let (bindings, push_constants) = (scene.descriptors.clone(), scene.push_constants.clone());
    passes.push(Pass { shaders, bindings, push_constants, work: scene.work.clone() });
    passes.extend(last);
    let read_back = scene.outputs.iter().map(|output| output.resource).collect();
    Ok(Job { resources: scene.resources.clone(), passes, read_back, reflections: Vec::new() })
}
