//! The runs that it takes to see all that a pipeline does.

use super::SAMPLES;
use crate::subject::{Part, Subject};
use anyhow::Result;
use spirv::{BuiltIn, Decoration};
use spv2wgsl::Stage;

/// Of eight targets, one holds the position.
pub(super) const CAPTURED_PER_VIEW: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// Of a vertex shader with no fragment shader, the outputs from this one on.
    Plain { first_output: usize },
    /// Targets of four samples, each of which is compared.
    Multisampled,
    /// No sampler filters. WebGPU filters a depth texture only by comparison, so in the other views
    /// one that is also sampled plainly holds a single depth, which any filter gives back. Here it holds noise.
    Unfiltered,
}

pub fn views(subject: &Subject) -> Result<Vec<View>> {
    let mut views = vec![View::Plain { first_output: 0 }];
    match (subject.part(Stage::Vertex), subject.part(Stage::Fragment)) {
        (_, Some(fragment)) => match subject.options.sample_count {
            Some(SAMPLES) => return Ok(vec![View::Multisampled]),
            Some(_) => {}
            None => views.extend(sees_samples(fragment).then_some(View::Multisampled)),
        },
        (Some(vertex), None) => {
            let rest = (0..vertex.outputs()?.len()).step_by(CAPTURED_PER_VIEW).skip(1);
            views.extend(rest.map(|first_output| View::Plain { first_output }));
        }
        (None, None) => {}
    }
    views.extend(subject.filters_depth().then_some(View::Unfiltered));
    Ok(views)
}

fn sees_samples(fragment: &Part) -> bool {
    shades_samples(fragment)
        || fragment.module.uses_builtin(&fragment.uses, BuiltIn::SampleMask)
        || !fragment.module.input_decorations(&fragment.entry_point, Decoration::Centroid).is_empty()
}

/// Whether a fragment shader runs once for each sample. For that an input need only be declared.
pub(super) fn shades_samples(Part { module, entry_point, .. }: &Part) -> bool {
    let builtins = module.input_decorations(entry_point, Decoration::BuiltIn);
    !module.input_decorations(entry_point, Decoration::Sample).is_empty()
        || [BuiltIn::SampleId, BuiltIn::SamplePosition].iter().any(|&builtin| builtins.contains(&(builtin as u32)))
}
