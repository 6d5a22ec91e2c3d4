//! Runs one test on Vulkan and on WebGPU, and judges the results.

mod evidence;
mod explain;
mod search;
mod trial;

pub use evidence::evidence_folder;

use crate::job::Bytes;
use crate::module::Module;
use crate::number::Class;
use crate::scene::{SAMPLES, views};
use crate::subject::Subject;
use crate::test::{Buffers, Test};
use crate::translation::{Answer, Translation};
use crate::verdict::{Outcome, Verdict};
use crate::workers::Workers;
use anyhow::Result;
use evidence::Evidence;
use spv2wgsl::{Options, Points, StorageFormat};

/// The length given to a runtime-sized descriptor array. Seeded indices are below it.
const DESCRIPTOR_COUNT: u32 = 4;

#[derive(Clone, Copy, clap::Args)]
pub struct Settings {
    /// Translate with `--minify`
    #[arg(long)]
    pub minify: bool,
    /// The seed of the inputs, and of `--sample`
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
}

pub struct Checker {
    pub workers: Workers,
    pub settings: Settings,
    /// The storage buffers as Vulkan last left them.
    pub last_buffers: Buffers,
}

/// The check of one pipeline.
struct Examination<'a> {
    checker: &'a mut Checker,
    subject: &'a Subject<'a>,
    /// Of the test's modules, under the subject's options.
    translations: &'a [Translation],
    evidence: &'a mut Evidence,
}

impl Checker {
    pub fn check(&mut self, test: &Test) -> Result<Verdict> {
        let mut evidence = Evidence::default();
        evidence.add_modules("module", &test.modules);
        let verdict = self.translate_and_run(test, &mut evidence).unwrap_or_else(|error| Verdict::broken(&error));
        if verdict.outcome >= Outcome::NothingWritten {
            evidence.keep(test.name, &verdict)?;
        }
        Ok(verdict)
    }

    /// Like [`Self::check`], but a shader that is refused for want of a sample count is checked with each, and one that
    /// needs wide points with quads.
    pub fn check_giving_state(&mut self, mut test: Test) -> Result<Verdict> {
        let mut verdict = self.check(&test)?;
        if verdict.outcome == Outcome::Refused && verdict.detail.contains("`quads`") {
            test.options.points = Points::Quads;
            verdict = self.check(&test)?;
        }
        if verdict.outcome == Outcome::Refused && verdict.detail.contains("sample count") {
            verdict = Verdict::SAME;
            for count in [1, SAMPLES] {
                test.options.sample_count = Some(count);
                verdict = verdict.and(self.check(&test)?);
            }
        }
        Ok(verdict)
    }

    /// Translates the modules of `test`, or a version of them.
    fn translate(&mut self, test: &Test, modules: &[Bytes], options: &Options) -> Result<Answer> {
        let modules = test.translated_instead.as_ref().map_or(modules, std::slice::from_ref);
        let Some((right, wrong)) = test.planted_fault else { return self.workers.translate(modules, options) };
        let plant = |module: &Bytes| {
            let mut words = module.words();
            for found in spv2wgsl_asm::instructions(&module.words()).filter(|found| found.op() == Some(right)) {
                words[found.offset()] ^= right as u32 ^ wrong as u32;
            }
            Bytes::from_words(&words)
        };
        self.workers.translate(&modules.iter().map(plant).collect::<Vec<_>>(), options)
    }

    fn translate_and_run(&mut self, test: &Test, evidence: &mut Evidence) -> Result<Verdict> {
        let words: Vec<_> = test.modules.iter().map(Bytes::words).collect();
        let modules = words.iter().map(|words| Module::read(words)).collect::<Result<Vec<_>>>();
        let mut options = test.options.clone();
        options.minify |= self.settings.minify;
        for key in modules.iter().flatten().flat_map(Module::runtime_descriptor_arrays) {
            options.resources.entry(key).or_default().count.get_or_insert(DESCRIPTOR_COUNT);
        }
        for (key, class) in modules.iter().flatten().flat_map(Module::texel_buffers_without_format) {
            options.resources.entry(key).or_default().format.get_or_insert(match class {
                Class::Float => StorageFormat::Rgba8Unorm,
                Class::Signed => StorageFormat::Rgba8Sint,
                Class::Unsigned => StorageFormat::Rgba8Uint,
            });
        }
        let translations = match self.translate(test, &test.modules, &options)? {
            Ok(translations) => translations,
            Err(refusal) => return Ok(Verdict::new(Outcome::Refused, refusal)),
        };
        if !self.workers.driver.runs_wgpu_features() && translations.iter().any(Translation::needs_wgpu) {
            return Ok(Verdict::new(Outcome::OutOfScope, "it needs a feature that only wgpu has"));
        }
        evidence.add_translations("module", &translations)?;

        let mut verdict = Verdict::SAME;
        for subject in &Subject::all(test, &options, &modules?)? {
            if subject.lacks_stages() {
                verdict = verdict.and(Verdict::new(Outcome::OutOfScope, "it runs only with the rest of its pipeline"));
                continue;
            }
            let mut examination = Examination { checker: self, subject, translations: &translations, evidence };
            for view in views(subject)? {
                verdict = verdict.and(examination.check_view(view)?);
            }
        }
        Ok(verdict)
    }
}
