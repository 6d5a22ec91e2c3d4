//! Runs one module in the three APIs, and judges the results.

use crate::backend::translator::Translation;
use crate::compare::Contents;
use crate::host;
use crate::job::{Bytes, Reply};
use crate::module::Module;
use crate::scene::{Scene, Subject, View, stage_of, views};
use crate::test::{Buffers, Test};
use crate::verdict::{Outcome, Verdict};
use crate::workers::{Api, Workers};
use anyhow::{Context, Result, bail};
use spirv::Capability;
use spv2wgsl::{Feature, Options, Target};
use spv2wgsl_support::workspace_root;
use std::fs;
use std::path::PathBuf;

/// How many sets of inputs are tried for one with which the shader writes something.
const ATTEMPTS: u64 = 8;
/// The length given to a runtime-sized descriptor array. Seeded indices are below it.
const DESCRIPTOR_COUNT: u32 = 4;

#[derive(Clone, Copy, clap::Args)]
pub struct Settings {
    /// Translate with `--minify`
    #[arg(long)]
    pub minify: bool,
    /// The seed of the inputs
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
}

pub struct Checker {
    pub workers: Workers,
    pub settings: Settings,
    /// The storage buffers as Vulkan last left them.
    pub last_buffers: Buffers,
}

/// Where a module that did not pass is kept, with its WGSL and the values that differ.
pub fn evidence_folder() -> PathBuf {
    workspace_root().join("target/conformance")
}

impl Checker {
    pub fn check(&mut self, test: &Test) -> Result<Verdict> {
        let words = test.spirv.words();
        let module = Module::read(&words);
        let mut options = test.options.clone();
        options.minify |= self.settings.minify;
        for key in module.iter().flat_map(Module::runtime_descriptor_arrays) {
            options.resources.entry(key).or_default().count.get_or_insert(DESCRIPTOR_COUNT);
        }

        let mut evidence = vec![("module.spv", test.spirv.0.clone())];
        let verdict = self.translate_and_run(test, module, &options, &mut evidence);
        let verdict = verdict.unwrap_or_else(|error| Verdict::broken(&error));
        if verdict.outcome >= Outcome::NothingWritten {
            evidence.push(("module.spvasm", spv2wgsl_asm::disassemble(&words).into()));
            evidence.push(("verdict.txt", format!("{}: {}\n", verdict.outcome.label(), verdict.detail).into()));
            let folder = evidence_folder().join(test.name);
            fs::create_dir_all(&folder)?;
            evidence.into_iter().try_for_each(|(name, contents)| fs::write(folder.join(name), contents))?;
        }
        Ok(verdict)
    }

    fn translate_and_run(
        &mut self,
        test: &Test,
        module: Result<Module>,
        options: &Options,
        evidence: &mut Vec<(&str, Vec<u8>)>,
    ) -> Result<Verdict> {
        let standard = match self.workers.translate(&test.spirv, options)? {
            Ok(translation) => translation,
            Err(refusal) => return Ok(Verdict::new(Outcome::Refused, refusal)),
        };
        evidence.push(("module.wgsl", standard.wgsl.clone().into()));
        evidence.push(("reflection.json", serde_json::to_vec_pretty(&standard.reflection)?));
        let mut for_wgpu = standard.clone();
        if standard.reflection.features.contains(&Feature::Subgroups) {
            let mut options = options.clone();
            options.target = Target::Wgpu;
            for_wgpu = self.workers.translate(&test.spirv, &options)?.map_err(anyhow::Error::msg)?;
        }
        let translations = [(Api::Wgpu, &for_wgpu), (Api::Dawn, &standard)];

        let mut module = module?;
        module.specialize(test.constants.as_ref().unwrap_or(&Default::default()));
        module.specialize(&options.constants);
        let chosen = |name: &String| options.entry_point.as_ref().is_none_or(|chosen| chosen == name);
        let mut verdict = Verdict::SAME;
        for entry_point in module.entry_points.iter().filter(|entry_point| chosen(&entry_point.name)) {
            let (reflection, stage) = (&standard.reflection, stage_of(entry_point)?);
            let found = reflection.entry_points.iter().find(|e| e.source_name == entry_point.name && e.stage == stage);
            let reflected = found.with_context(|| format!("the reflection lacks {:?}", entry_point.name))?;
            let uses = module.uses(entry_point);
            let subject = Subject { test, options, module: &module, entry_point, uses, reflection, reflected };
            for view in views(&subject)? {
                verdict = verdict.and(self.check_view(&subject, view, translations)?);
            }
        }
        Ok(verdict)
    }

    fn check_view(&mut self, subject: &Subject, view: View, translations: [(Api, &Translation); 2]) -> Result<Verdict> {
        let (scene, reference) = self.find_inputs(subject, view)?;
        let (mut verdict, mut found) = (Verdict::SAME, Vec::new());
        for (api, Translation { wgsl, reflection }) in translations {
            let reply = match host::webgpu::job(wgsl, reflection, subject.reflected, &scene) {
                Ok(job) => self.workers.run(api, &job)?,
                Err(error) => Reply::Failed(format!("{error:#}")),
            };
            match reply {
                Reply::Done(results) => found.push((api, results)),
                Reply::Lacks(what) => {
                    verdict = verdict.and(Verdict::new(Outcome::SameOnOne, format!("{api} lacks {what}")))
                }
                Reply::Failed(why) => verdict = verdict.and(Verdict::new(Outcome::Rejected, format!("{api}: {why}"))),
            }
        }
        if verdict.outcome == Outcome::Rejected {
            return Ok(verdict);
        }
        let reference = match reference {
            Ok(reference) => reference,
            Err(error) => return Ok(Verdict::new(Outcome::NoReference, format!("{error:#}"))),
        };
        self.last_buffers = buffers_of(&scene, &reference);
        if found.is_empty() {
            return Ok(Verdict::new(Outcome::NoDevice, verdict.detail));
        }

        let expected = |results: &[Bytes]| subject.test.expectation.map(|expect| expect(&buffers_of(&scene, results)));
        let judge = |reference: &[Bytes]| {
            let findings = found.iter().flat_map(|(api, results)| {
                let outputs = scene.outputs.iter().filter(|_| !subject.test.expectation_suffices);
                let pairs = outputs.zip(reference.iter().zip(results));
                let differences = pairs.flat_map(|(output, (a, b))| output.differences(&a.0, &b.0));
                differences.chain(expected(results).into_iter().flatten()).map(move |line| format!("{api}: {line}"))
            });
            findings.collect::<Vec<_>>()
        };
        let findings = judge(&reference);
        if findings.is_empty() {
            let written = scene.was_written(&reference) || subject.test.expectation.is_some();
            return Ok(if written { verdict } else { Verdict::new(Outcome::NothingWritten, "") });
        }
        if let Some([first, ..]) = expected(&reference).as_deref() {
            return Ok(Verdict::new(Outcome::NoReference, format!("Vulkan: {first}")));
        }
        let zeroed = self.run_on_vulkan(subject, &scene, Bytes::from_words(&subject.module.zeroed()));
        Ok(match zeroed {
            Ok(zeroed) if judge(&zeroed).is_empty() && scene.was_written(&zeroed) => {
                verdict.and(Verdict::new(Outcome::SameZeroed, "it reads a value that it never set"))
            }
            _ => Verdict::new(Outcome::Wrong, format!("{} differences, first {}", findings.len(), findings.join("\n"))),
        })
    }

    /// The first scene in which the shader writes something on Vulkan, or else the last one tried.
    fn find_inputs(&mut self, subject: &Subject, view: View) -> Result<(Scene, Result<Vec<Bytes>>)> {
        let first = self.settings.seed.wrapping_mul(ATTEMPTS + 1);
        let mut attempt = 0;
        loop {
            let scene = Scene::new(subject, first.wrapping_add(attempt), view)?;
            let results = self.run_on_vulkan(subject, &scene, subject.test.spirv.clone());
            attempt += 1;
            let in_vain = results.as_ref().is_ok_and(|results| !scene.was_written(results));
            if !in_vain || attempt == ATTEMPTS || subject.test.expectation.is_some() {
                return Ok((scene, results));
            }
        }
    }

    fn run_on_vulkan(&mut self, subject: &Subject, scene: &Scene, code: Bytes) -> Result<Vec<Bytes>> {
        if subject.module.has_capability(Capability::LiteralSampler) {
            bail!("Vulkan has no constant samplers");
        }
        match self.workers.run(Api::Vulkan, &host::vulkan::job(subject, scene, code)?)? {
            Reply::Done(results) => Ok(results),
            Reply::Lacks(why) | Reply::Failed(why) => bail!("Vulkan: {why}"),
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
