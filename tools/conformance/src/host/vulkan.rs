//! Runs the SPIR-V itself.

use crate::companion::{self, Link};
use crate::job::{Bytes, Descriptor, Job, Pass, Shader};
use crate::scene::{Scene, Subject, stage_of};
use anyhow::Result;
use spv2wgsl::Stage;

pub fn job(subject: &Subject, scene: &Scene, code: Bytes) -> Result<Job<Descriptor>> {
    let stage = stage_of(subject.entry_point)?;
    let entry_point = subject.entry_point.name.clone();
    let tested = Shader { stage, code, entry_point, constants: scene.constants.clone() };
    let links: Vec<_> = (scene.varyings.iter())
        .map(|(&location, varying)| Link {
            location,
            scalar: companion::scalar_of(varying.class),
            width: varying.width(),
            interpolation: varying.interpolation,
            sampling: None,
        })
        .collect();
    let compiled = |mut shader| companion::compile(&mut shader).map(|()| shader);
    let shaders = match stage {
        Stage::Vertex => vec![tested, compiled(companion::recorder(&scene.varyings, &links))?],
        Stage::Fragment => vec![compiled(companion::feeder(&scene.varyings, &links))?, tested],
        Stage::Compute => vec![tested],
    };

    let mut passes = companion::multisample_fills(&scene.resources);
    passes.iter_mut().flat_map(|pass| &mut pass.shaders).try_for_each(companion::compile)?;
    let (bindings, push_constants) = (scene.descriptors.clone(), scene.push_constants.clone());
    passes.push(Pass { shaders, bindings, push_constants, work: scene.work.clone() });
    Ok(Job {
        resources: scene.resources.clone(),
        passes,
        read_back: scene.outputs.iter().map(|output| output.resource).collect(),
        features: Vec::new(),
        limits: Default::default(),
    })
}
