//! Runs one scene in each API, and compares what they wrote.

use super::Examination;
use crate::compare::{Contents, Trace};
use crate::host;
use crate::job::{Bytes, Reply};
use crate::scene::Scene;
use crate::test::Buffers;
use crate::translation::{Answer, Translation};
use crate::verdict::{Outcome, Verdict};
use crate::workers::Api;
use anyhow::Result;
use spv2wgsl::{Feature, Target};

/// What the implementations of WebGPU made of a scene.
pub(super) struct Runs {
    results: Vec<(Api, Vec<Bytes>)>,
    /// Why any of them has no results.
    setbacks: Verdict,
}

impl Examination<'_> {
    pub(super) fn run_on_vulkan(&mut self, scene: &Scene, modules: &[Bytes]) -> Result<Reply> {
        self.checker.workers.run(Api::Vulkan, &host::vulkan::job(self.subject, scene, modules)?)
    }

    /// The verdict on a scene, given Vulkan's reply to it.
    pub(super) fn judge(&mut self, scene: &Scene, reference: &Reply) -> Result<Verdict> {
        let runs = self.run_on_webgpu(scene, &self.subject.test.modules, self.translations)?;
        if let Reply::Done(results) = reference {
            self.checker.last_buffers = buffers_of(scene, results);
        }
        let verdict = self.compare(scene, reference, &runs);
        match verdict.outcome {
            Outcome::Wrong | Outcome::NoReference => self.explain(scene, reference, &runs, verdict),
            _ => Ok(verdict),
        }
    }

    /// `translations` are those of `modules` under the subject's options.
    pub(super) fn run_on_webgpu(
        &mut self,
        scene: &Scene,
        modules: &[Bytes],
        translations: &[Translation],
    ) -> Result<Runs> {
        let mut runs = Runs { results: Vec::new(), setbacks: Verdict::SAME };
        for api in self.checker.workers.webgpu_apis(translations) {
            let translations = match self.translate_for(api, scene, modules, translations)? {
                Ok(translations) => translations,
                Err(_) if api == Api::Wgpu && self.subject.test.wgpu_may_reject => continue,
                Err(refusal) => return Ok(Runs { setbacks: Verdict::new(Outcome::Refused, refusal), ..runs }),
            };
            let reply = match host::webgpu::job(self.subject, scene, &translations) {
                Ok(job) => host::image_buffers::as_textures(self.checker.workers.run(api, &job)?, &job, scene),
                Err(error) => Reply::Failed(format!("{error:#}")),
            };
            let setback = match reply {
                Reply::Done(results) => {
                    runs.results.push((api, results));
                    continue;
                }
                Reply::Failed(_) if api == Api::Wgpu && self.subject.test.wgpu_may_reject => continue,
                Reply::Failed(why) => Verdict::new(Outcome::Rejected, format!("{api}: {why}")),
                Reply::Lacks(what) => Verdict::new(Outcome::SameOnOne, format!("{api} lacks {what}")),
            };
            runs.setbacks = runs.setbacks.and(setback);
        }
        Ok(runs)
    }

    /// Translates again if the reflection in `known` says that a host on `api` would have to.
    fn translate_for(&mut self, api: Api, scene: &Scene, modules: &[Bytes], known: &[Translation]) -> Result<Answer> {
        let mut options = host::webgpu::options_for(scene, self.subject.options, known);
        if api == Api::Wgpu && known.iter().any(|made| made.reflection.features.contains(&Feature::Subgroups)) {
            options.target = Target::Wgpu;
        }
        if options == *self.subject.options {
            return Ok(Ok(known.to_vec()));
        }
        self.checker.translate(self.subject.test, modules, &options)
    }

    pub(super) fn compare(&self, scene: &Scene, reference: &Reply, Runs { results, setbacks }: &Runs) -> Verdict {
        let reference = match reference {
            _ if setbacks.outcome >= Outcome::Refused => return setbacks.clone(),
            Reply::Lacks(what) => return Verdict::new(Outcome::DriverLacks, format!("Vulkan lacks {what}")),
            _ if results.is_empty() => return Verdict::new(Outcome::NoDevice, &setbacks.detail),
            Reply::Failed(why) => return Verdict::new(Outcome::NoReference, format!("Vulkan: {why}")),
            Reply::Done(reference) => reference,
        };
        let test = self.subject.test;
        let unmet = |results| test.expectation.map(|expect| expect(&buffers_of(scene, results))).unwrap_or_default();
        let findings = results.iter().flat_map(|(api, results)| {
            let outputs = scene.outputs.iter().filter(|_| !test.expectation_suffices);
            let pairs = outputs.zip(reference.iter().zip(results));
            let differences = pairs.flat_map(|(output, (a, b))| output.differences(&a.0, &b.0));
            differences.chain(unmet(results)).map(move |line| format!("{api}: {line}"))
        });
        let findings: Vec<_> = findings.collect();
        if findings.is_empty() {
            return match scene.trace(reference) {
                Trace::Nothing if test.expectation.is_none() => Verdict::new(Outcome::NothingWritten, ""),
                Trace::OnlyNan if test.expectation.is_none() => Verdict::new(Outcome::OnlyNan, ""),
                _ => setbacks.clone(),
            };
        }
        match unmet(reference).first() {
            Some(first) => Verdict::new(Outcome::NoReference, format!("Vulkan: {first}")),
            None => {
                Verdict::new(Outcome::Wrong, format!("{} differences, first {}", findings.len(), findings.join("\n")))
            }
        }
    }
}

fn buffers_of(scene: &Scene, results: &[Bytes]) -> Buffers {
    let outputs = scene.outputs.iter().zip(results);
    let buffers = outputs.filter_map(|(output, bytes)| match output.contents {
        Contents::Buffer { place, .. } => Some((place, bytes.clone())),
        Contents::Texels { .. } => None,
    });
    buffers.collect()
}
