//! Tells a difference that an undefined operation explains from one that is wrong.
//!
//! It takes three findings to call a result undefined. On Vulkan the module meets such an operation.
//! Its results change once it is repaired. And the repaired module, translated, gives the same
//! results in every API. A fault that has nothing to do with the operation fails the last.

use super::Examination;
use super::trial::Runs;
use crate::guard::{Hazard, Substitute, guarded, zeroed};
use crate::host;
use crate::job::{Bytes, Descriptor, DescriptorKind, Reply, Resource, add};
use crate::module::Module;
use crate::place::Place;
use crate::scene::Scene;
use crate::verdict::{Outcome, Verdict};
use crate::workers::Api;
use anyhow::Result;
use spv2wgsl::Stage;
use spv2wgsl_support::Tool;
use std::fs;

const UNSET: &str = "a value that was never set";

impl Examination<'_> {
    /// A milder verdict than `verdict`, if the evidence allows one.
    pub(super) fn explain(
        &mut self,
        scene: &Scene,
        reference: &Reply,
        runs: &Runs,
        verdict: Verdict,
    ) -> Result<Verdict> {
        let test = self.subject.test;
        if let Reply::Failed(_) = reference
            && !test.is_defined
            && let Some(why) = test.modules.iter().map(invalidity).find_map(Result::transpose).transpose()?
        {
            return Ok(Verdict::new(Outcome::Undefined, format!("Vulkan fails on it, and it is not valid: {why}")));
        }
        if let Some(vertex) = self.subject.part(Stage::Vertex)
            && !vertex.module.writes_position(&vertex.entry_point, &vertex.uses)
            && !test.is_defined
        {
            return Ok(Verdict::new(Outcome::Undefined, "it writes no position, so Vulkan may draw anywhere"));
        }
        let zeroed = self.subject.parts.iter().map(|part| Bytes::from_words(&zeroed(&part.module)));
        let from_zero = self.run_on_vulkan(scene, &zeroed.collect::<Vec<_>>())?;
        let with_zeros = self.compare(scene, &from_zero, runs);
        if verdict.outcome == Outcome::Wrong && with_zeros.outcome < Outcome::Refused {
            return Ok(with_zeros.and(Verdict::new(Outcome::SameZeroed, format!("it reads {UNSET}"))));
        }
        if test.is_defined || test.expectation.is_some() {
            return Ok(verdict);
        }

        let hazards = match self.hazards(scene)? {
            Ok(hazards) => hazards,
            Err(why) => return Ok(verdict.noting(&format!("With guards, Vulkan fails: {why}"))),
        };
        let mut causes: Vec<_> = hazards.iter().map(Hazard::to_string).collect();
        causes.extend(differ(scene, reference, &from_zero).then(|| UNSET.to_owned()));
        if causes.is_empty() {
            return Ok(verdict);
        }
        let causes = format!("it meets {}", causes.join(", and "));

        let repaired = self.repaired(Substitute::First, None)?;
        self.evidence.add_modules("repaired", &repaired);
        let after_repair = self.run_on_vulkan(scene, &repaired)?;
        // One substitute may happen to give what the driver gave, so a second is tried.
        if !differ(scene, reference, &after_repair)
            && !differ(scene, reference, &self.run_on_vulkan(scene, &self.repaired(Substitute::Last, None)?)?)
        {
            return Ok(verdict.noting(&format!("Although {causes}, that changes nothing on Vulkan.")));
        }
        let retrial = match self.checker.translate(test, &repaired, self.subject.options)? {
            Ok(translations) => {
                self.evidence.add_translations("repaired", &translations)?;
                let runs = self.run_on_webgpu(scene, &repaired, &translations)?;
                self.compare(scene, &after_repair, &runs)
            }
            Err(refusal) => Verdict::new(Outcome::Refused, refusal),
        };
        Ok(match retrial.outcome {
            Outcome::Same | Outcome::SameOnOne | Outcome::OnlyNan | Outcome::NothingWritten => {
                Verdict::new(Outcome::Undefined, causes)
            }
            other => verdict.noting(&format!("Although {causes}, it is {other} once repaired: {}", retrial.detail)),
        })
    }

    /// What the modules run into on Vulkan, or why that is not known.
    pub(super) fn hazards(&mut self, scene: &Scene) -> Result<Result<Vec<Hazard>, String>> {
        let declared =
            self.subject.parts.iter().flat_map(|part| part.module.variables.iter().map(|&v| part.place_of(v)));
        let taken: Vec<_> = declared.flatten().collect();
        let binding = (0..).find(|&binding| !taken.contains(&Place::in_set_0(binding))).unwrap_or_default();

        let mut scene = scene.clone();
        let report = Resource::Buffer(add(&mut scene.resources.buffers, Bytes::from_words(&[0; Hazard::REPORT_WORDS])));
        let kind = DescriptorKind::StorageBuffer;
        scene.descriptors.push(Descriptor { set: 0, binding, kind, elements: vec![vec![report]], range: (0, None) });
        let reporting = self.repaired(Substitute::First, Some(Place::in_set_0(binding)))?;
        let mut job = host::vulkan::job(self.subject, &scene, &reporting)?;
        job.read_back = vec![report];
        Ok(match self.checker.workers.run(Api::Vulkan, &job)? {
            Reply::Done(results) => {
                let words = results[0].words();
                Ok(Hazard::ALL.into_iter().filter(|hazard| words[hazard.word()] != 0).collect())
            }
            Reply::Lacks(why) | Reply::Failed(why) => Err(why),
        })
    }

    /// The modules with nothing undefined left in them.
    fn repaired(&self, substitute: Substitute, report: Option<Place>) -> Result<Vec<Bytes>> {
        let repair = |module| Ok(Bytes::from_words(&guarded(&Module::read(&zeroed(module))?, substitute, report)));
        self.subject.parts.iter().map(|part| repair(&part.module)).collect()
    }
}

/// What `spirv-val` finds wrong with a module, if anything.
fn invalidity(module: &Bytes) -> Result<Option<String>> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, &module.0)?;
    let flags = ["--target-env", "vulkan1.3", "--scalar-block-layout"];
    let output = Tool::SpirvVal.command()?.args(flags).arg(file.path()).output()?;
    Ok((!output.status.success()).then(|| String::from_utf8_lossy(&output.stderr).into_owned()))
}

/// Whether Vulkan ran the second version of a module, with another result than the first.
fn differ(scene: &Scene, first: &Reply, second: &Reply) -> bool {
    match (first, second) {
        (Reply::Done(first), Reply::Done(second)) => {
            let mut outputs = scene.outputs.iter().zip(first.iter().zip(second));
            outputs.any(|(output, (a, b))| !output.differences(&a.0, &b.0).is_empty())
        }
        (_, second) => matches!(second, Reply::Done(_)),
    }
}
