//! Turns the inputs of jobs into the text of their outputs.

use crate::{
    args::{Args, Emit},
    files,
    plan::Job,
};
use spv2wgsl::{
    Error, Input, Options, Translation,
    diagnostics::{Report, explain},
};
use spv2wgsl_cli::reports::{about, io_report, report};
use std::path::{Path, PathBuf};

/// A text for each output of a job, or why there are none.
pub type Produced = Result<Vec<String>, Vec<Report>>;

pub const OUR_FAULT: &str = "this is a fault in spv2wgsl; please report it, with the input";

pub struct Producer<'a> {
    pub args: &'a Args,
    pub options: &'a Options,
}

impl Producer<'_> {
    pub fn single(&self, job: &Job) -> Produced {
        let bytes = read(job)?;
        let input = Input::with_version(&bytes, self.args.spirv_version);
        // The IR of an early pass is most wanted when a later pass refuses the module.
        let needs_translation = self.args.validate || job.outputs.iter().any(|output| output.kind != Emit::Ir);
        let translation = needs_translation.then(|| self.translate(job, &input)).transpose()?;
        self.texts(job, &input, translation.as_ref(), translation.as_slice())
    }

    /// The texts of both stages, or of neither.
    pub fn pair(&self, jobs: [&Job; 2]) -> Result<[Vec<String>; 2], Vec<Report>> {
        let bytes = both(jobs.map(read))?;
        let inputs = bytes.each_ref().map(|bytes| Input::with_version(bytes, self.args.spirv_version));
        let together = || spv2wgsl::translate_pair(inputs[0].binary()?, inputs[1].binary()?, self.options);
        match together().map(<[Translation; 2]>::from) {
            Ok(stages) => {
                both([0, 1].map(|index| self.texts(jobs[index], &inputs[index], Some(&stages[index]), &stages)))
            }
            Err(error) => {
                // The error does not say which module it points into. The one that gives it alone is the one.
                for (job, input) in jobs.into_iter().zip(&inputs) {
                    let alone = input.binary().and_then(|binary| spv2wgsl::translate(binary, self.options));
                    if alone.is_err_and(|alone| alone.diagnostics().contains(&error.diagnostics()[0])) {
                        return Err(explain(&error, input, &job.name().to_string_lossy()));
                    }
                }
                let name = format!("{} and {}", jobs[0].name().display(), jobs[1].name().display());
                Err(vec![about(&PathBuf::from(name), &error)])
            }
        }
    }

    /// The one layout for all of the jobs.
    pub fn layout(&self, jobs: &[Job]) -> Produced {
        let binary = |job: &Job| {
            let bytes = read(job)?;
            run_on(job, &Input::with_version(&bytes, self.args.spirv_version), |binary| Ok(binary.to_vec()))
        };
        let binaries = jobs.iter().map(binary).collect::<Result<Vec<_>, _>>()?;
        let names: Vec<_> = jobs.iter().map(|job| job.name().to_string_lossy()).collect();
        let modules: Vec<_> = names.iter().zip(&binaries).map(|(name, binary)| (&**name, &binary[..])).collect();
        let json = spv2wgsl::derive_layout(&modules, self.options).and_then(|layout| spv2wgsl::layout_to_json(&layout));
        json.map(|json| vec![json + "\n"]).map_err(|error| vec![about(Path::new("--emit layout"), &error)])
    }

    fn translate(&self, job: &Job, input: &Input<'_>) -> Result<Translation, Vec<Report>> {
        run_on(job, input, |binary| spv2wgsl::translate(binary, self.options))
    }

    /// `stages` are the translations of the whole pipeline.
    fn texts(
        &self,
        job: &Job,
        input: &Input<'_>,
        translation: Option<&Translation>,
        stages: &[Translation],
    ) -> Produced {
        let fault = |message: &str, cause: &dyn std::error::Error| {
            vec![report("internal", job.name(), message).with_note(&cause.to_string()).with_help(OUR_FAULT)]
        };
        if let Some(translation) = translation.filter(|_| self.args.validate) {
            spv2wgsl::validate_with(&translation.wgsl, &translation.reflection.features)
                .map_err(|error| fault("naga rejects the WGSL", &error))?;
        }
        let json = |text: serde_json::Result<String>| {
            text.map(|text| text + "\n").map_err(|error| fault("the output has no JSON form", &error))
        };
        let text = |kind| match (kind, translation) {
            (Emit::Wgsl, Some(translation)) => Ok(translation.wgsl.clone()),
            (Emit::Reflect, Some(translation)) => json(serde_json::to_string_pretty(&translation.reflection)),
            (Emit::Pipeline, _) => {
                let describe = |_: &[u8]| spv2wgsl::describe_pipeline(stages.iter().map(|stage| &stage.reflection));
                json(serde_json::to_string_pretty(&run_on(job, input, describe)?))
            }
            _ => run_on(job, input, |binary| spv2wgsl::ir_text(binary, self.options, self.args.ir_point())),
        };
        job.outputs.iter().map(|output| text(output.kind)).collect()
    }
}

fn read(job: &Job) -> Result<Vec<u8>, Vec<Report>> {
    files::read(job.input.as_deref()).map_err(|error| vec![io_report(job.name(), "cannot read it", &error)])
}

fn run_on<T>(job: &Job, input: &Input<'_>, stage: impl FnOnce(&[u8]) -> Result<T, Error>) -> Result<T, Vec<Report>> {
    input.binary().and_then(stage).map_err(|error| explain(&error, input, &job.name().to_string_lossy()))
}

/// Both values, or the reports of both.
fn both<T>(results: [Result<T, Vec<Report>>; 2]) -> Result<[T; 2], Vec<Report>> {
    match results {
        [Ok(first), Ok(second)] => Ok([first, second]),
        results => Err(results.into_iter().filter_map(Result::err).flatten().collect()),
    }
}
