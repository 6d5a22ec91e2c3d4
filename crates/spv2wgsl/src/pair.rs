//! Translates the two stages of a render pipeline together.

use crate::translate::{run, to_words};
use crate::{EntryPoint, Error, ErrorKind, Options, Setting, Stage, Translation, Varying, other_target};
use spv2wgsl_bindings::{Sharing, agree, derive, share_names};
use spv2wgsl_lower::Context;

/// Translates a vertex and a fragment shader so that they fit one WebGPU pipeline. Returns them in that order. For wgpu,
/// a mesh shader can take the place of the vertex shader.
///
/// Its outputs match the fragment inputs in type and interpolation. A resource that both use has one number and
/// one layout, and bindings that the target cannot create are renumbered. [`Options::entry_point`] can name both
/// stages, as `VERTEX,FRAGMENT`.
pub fn translate_pair(vertex: &[u8], fragment: &[u8], options: &Options) -> Result<(Translation, Translation), Error> {
    let (vertex, fragment) = (to_words(vertex)?, to_words(fragment)?);
    let attempt = |options: &Options| share_bindings(&vertex, &fragment, options);
    attempt(options).map_err(|error| other_target::offer(error, options, &|options| attempt(options).err()))
}

/// If a module has one vertex and one fragment shader, and WebGPU could not link them as they are, its translation with
/// the outputs of one matched to the inputs of the other. Those that Vulkan could not link either are no pair.
pub(crate) fn match_own_stages(words: &[u32], options: &Options, alone: &Translation) -> Option<Translation> {
    let [vertex, fragment] = [Stage::Vertex, Stage::Fragment].map(|stage| only(alone, stage));
    let (vertex, fragment) = vertex.zip(fragment)?;
    let form = |varying: &Varying| (varying.scalar, varying.components, varying.interpolation, varying.sampling);
    let is_unlike = |input: &Varying| {
        let mut outputs = vertex.outputs.iter().filter(|output| output.location == input.location);
        input.location.is_some() && outputs.any(|output| form(output) != form(input))
    };
    let context = Context { fragment: Some(fragment), ..Context::new(options) };
    fragment.inputs.iter().any(is_unlike).then(|| run(words, context, Sharing::Host).ok())?
}

fn share_bindings(vertex: &[u32], fragment: &[u32], options: &Options) -> Result<(Translation, Translation), Error> {
    let mut apart = match_varyings(vertex, fragment, options, Sharing::Host)?;
    let renamed = share_names(options, [&apart.0.reflection, &apart.1.reflection])?;
    let options = renamed.as_ref().unwrap_or(options);
    if renamed.is_some() {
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
    let stage = |index: usize, words: &[u32], fragment: Option<&EntryPoint>| {
        let mut own = options.clone();
        own.entry_point = Some(entry_points(options)[index].to_owned()).filter(|name| !name.is_empty());
        run(words, Context { options: &own, fragment, has_partners: true }, sharing)
            .map_err(|error| name_both(error, options, index))
    };
    let fragment = stage(1, fragment, None)?;
    let vertex = stage(0, vertex, Some(only_entry_point(&fragment, Stage::Fragment)?))?;
    only_entry_point(&vertex, first_stage(&vertex))?;
    Ok((vertex, fragment))
}

/// The name that the options give each stage, which is empty if they give none.
fn entry_points(options: &Options) -> [&str; 2] {
    let names = options.entry_point.as_deref().unwrap_or_default();
    names.split_once(',').map_or([names; 2], <[&str; 2]>::from)
}

/// Makes each fix that offers an entry point for the stage at `index` keep the name of the other.
fn name_both(mut error: Error, options: &Options, index: usize) -> Error {
    for fix in error.diagnostics_mut().iter_mut().flat_map(|diagnostic| &mut diagnostic.fix) {
        if let Setting::Given(offered) = &mut fix.entry_point {
            let mut names = entry_points(options);
            names[index] = offered;
            *offered = format!("{},{}", names[0], names[1]);
        }
    }
    error
}

/// The stage that the first module of a pair is there for: the vertex stage, unless it has only a mesh shader to offer.
fn first_stage(translation: &Translation) -> Stage {
    let stages = translation.reflection.entry_points.iter().map(|entry| entry.stage);
    stages.filter(|stage| stage.has_positions()).min().unwrap_or(Stage::Vertex)
}

fn only(translation: &Translation, stage: Stage) -> Option<&EntryPoint> {
    let mut entry_points = translation.reflection.entry_points.iter().filter(|entry| entry.stage == stage);
    entry_points.next().filter(|_| entry_points.next().is_none())
}

fn only_entry_point(translation: &Translation, stage: Stage) -> Result<&EntryPoint, Error> {
    only(translation, stage).ok_or_else(|| {
        let message = format!("the {stage} shader of a pair needs exactly one {stage} entry point");
        let error = Error::new(ErrorKind::InvalidOption, message)
            .with_help("the vertex shader comes first, and `entryPoint` can name both, as `VERTEX,FRAGMENT`");
        let has_several = translation.reflection.entry_points.iter().any(|entry| entry.stage == stage);
        if has_several { error.with_fix(|fix| fix.entry_point = Setting::Open) } else { error }
    })
}
