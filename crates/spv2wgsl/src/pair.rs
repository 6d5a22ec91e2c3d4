//! Translates the two stages of a render pipeline together.

use crate::translate::{run, to_words};
use crate::{EntryPoint, Error, ErrorKind, Options, Setting, Stage, Translation, other_target};
use spv2wgsl_bindings::{Sharing, agree, derive, number_sampler_states};
use spv2wgsl_lower::Context;

/// Translates a vertex and a fragment shader so that they fit one WebGPU pipeline. Returns them in that order. For wgpu,
/// a mesh shader can take the place of the vertex shader.
///
/// Its outputs match the fragment inputs in type and interpolation. A resource that both use has one number and
/// one layout, and bindings that the target cannot create are renumbered.
pub fn translate_pair(vertex: &[u8], fragment: &[u8], options: &Options) -> Result<(Translation, Translation), Error> {
    let (vertex, fragment) = (to_words(vertex)?, to_words(fragment)?);
    let attempt = |options: &Options| share_bindings(&vertex, &fragment, options);
    attempt(options).map_err(|error| other_target::offer(error, options, &|options| attempt(options).err()))
}

fn share_bindings(vertex: &[u32], fragment: &[u32], options: &Options) -> Result<(Translation, Translation), Error> {
    let mut apart = match_varyings(vertex, fragment, options, Sharing::Host)?;
    let numbered = number_sampler_states(options, [&apart.0.reflection, &apart.1.reflection])?;
    let options = numbered.as_ref().unwrap_or(options);
    if numbered.is_some() {
        apart = match_varyings(vertex, fragment, options, Sharing::Host)?;
    }
    if options.layout.is_some() || agree(&apart.0.reflection, &apart.1.reflection, options) {
        return Ok(apart);
    }
    let first = format!("the {} shader", first_stage(&apart.0));
    let stages = [(&*first, &apart.0.reflection), ("the fragment shader", &apart.1.reflection)];
    let mut agreed = options.clone();
    agreed.layout = Some(derive(&stages, options)?);
    match_varyings(vertex, fragment, &agreed, Sharing::Pair)
}

fn match_varyings(
    vertex: &[u32],
    fragment: &[u32],
    options: &Options,
    sharing: Sharing,
) -> Result<(Translation, Translation), Error> {
    let context = Context { has_partners: true, ..Context::new(options) };
    let fragment = run(fragment, context, sharing)?;
    let entry_point = only_entry_point(&fragment, Stage::Fragment)?;
    let vertex = run(vertex, Context { fragment: Some(entry_point), ..context }, sharing)?;
    only_entry_point(&vertex, first_stage(&vertex))?;
    Ok((vertex, fragment))
}

/// The stage that the first module of a pair is there for: the vertex stage, unless it has only a mesh shader to offer.
fn first_stage(translation: &Translation) -> Stage {
    let stages = translation.reflection.entry_points.iter().map(|entry| entry.stage);
    stages.filter(|stage| stage.has_positions()).min().unwrap_or(Stage::Vertex)
}

fn only_entry_point(translation: &Translation, stage: Stage) -> Result<&EntryPoint, Error> {
    let mut entry_points = translation.reflection.entry_points.iter().filter(|entry| entry.stage == stage);
    let error = || {
        let message = format!("the {stage} shader of a pair needs exactly one {stage} entry point");
        Error::new(ErrorKind::InvalidOption, message)
    };
    match (entry_points.next(), entry_points.next()) {
        (Some(only), None) => Ok(only),
        (Some(_), Some(_)) => Err(error().with_fix(|fix| fix.entry_point = Setting::Open)),
        (None, _) => Err(error()),
    }
}
