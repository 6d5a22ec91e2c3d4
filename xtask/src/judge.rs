//! Translates a module, and has naga and Dawn judge the result.

use crate::dawn::{Dawn, Verdict};
use crate::memo::Memo;
use crate::worker::{Outcome, Worker};
use anyhow::Result;
use spv2wgsl::{Diagnostic, ErrorKind, Feature, Options, Reflection, Target};
use std::sync::Arc;
use std::time::Duration;

pub enum Judgement {
    /// The translator panicked, crashed or hung.
    Crashed(String),
    Refused(Vec<Diagnostic>),
    Translated(Box<Checked>),
}

impl Judgement {
    /// Whether it shows a fault of ours.
    pub fn is_failure(&self) -> bool {
        match self {
            Self::Crashed(_) => true,
            Self::Refused(_) => false,
            Self::Translated(checked) => {
                !checked.rejections().is_empty() || matches!(checked.dawn, Verdict::BadPipeline(_) | Verdict::Warned(_))
            }
        }
    }
}

pub struct Checked {
    pub wgsl: String,
    pub reflection: Reflection,
    pub naga_objection: Option<String>,
    pub dawn: Verdict,
}

impl Checked {
    /// What the compilers that reject the WGSL say.
    pub fn rejections(&self) -> Vec<String> {
        let naga = self.naga_objection.iter().map(|message| format!("naga: {message}"));
        let dawn = if let Verdict::Rejected(message) = &self.dawn { Some(format!("Dawn: {message}")) } else { None };
        naga.chain(dawn).collect()
    }
}

/// What the compilers have said so far. Many modules, and most mutants, give an output that another has given.
#[derive(Default)]
pub struct Verdicts {
    dawn: Memo<Verdict>,
    naga: Memo<Option<String>>,
}

pub struct Judge {
    worker: Worker,
    /// Dawn reads only the standard target.
    dawn: Option<Dawn>,
    create_pipelines: bool,
    verdicts: Arc<Verdicts>,
}

impl Judge {
    pub fn new(target: Target, create_pipelines: bool, verdicts: Arc<Verdicts>) -> Result<Self> {
        let (worker, dawn) = (Worker::new()?, (target == Target::Standard).then(Dawn::new).transpose()?);
        Ok(Self { worker, dawn, create_pipelines, verdicts })
    }

    /// Returns the judgement, and how long the translation took if it ended.
    pub fn judge(&mut self, module: &[u8], options: &Options) -> Result<(Judgement, Duration)> {
        Ok(match self.worker.translate(module, options)? {
            Err(crash) => (Judgement::Crashed(crash), Duration::ZERO),
            Ok((Outcome::Refused(diagnostics), time)) => (Judgement::Refused(diagnostics), time),
            Ok((Outcome::Translated { wgsl, reflection }, time)) => {
                let mut checked = Checked { wgsl, reflection, naga_objection: None, dawn: Verdict::NotAsked };
                self.check(module, options, &mut checked)?;
                (Judgement::Translated(Box::new(checked)), time)
            }
        })
    }

    fn check(&mut self, module: &[u8], options: &Options, checked: &mut Checked) -> Result<()> {
        if let Some(dawn) = &mut self.dawn {
            let reflection = self.create_pipelines.then_some(&checked.reflection);
            let question = (&checked.wgsl, serde_json::to_string(&reflection)?);
            checked.dawn = self.verdicts.dawn.recall(question, || dawn.check(&checked.wgsl, reflection))?;
        }
        // naga refuses the standard's `enable subgroups;`.
        checked.naga_objection = if self.dawn.is_some() && checked.reflection.features.contains(&Feature::Subgroups) {
            self.naga_objection_for_wgpu(module, options.clone())?
        } else {
            self.naga_objection(&checked.wgsl, &checked.reflection.features)?
        };
        Ok(())
    }

    fn naga_objection(&mut self, wgsl: &str, features: &[Feature]) -> Result<Option<String>> {
        self.verdicts.naga.recall((wgsl, features), || self.worker.naga_objection(wgsl, features))
    }

    fn naga_objection_for_wgpu(&mut self, module: &[u8], mut options: Options) -> Result<Option<String>> {
        options.target = Target::Wgpu;
        match self.worker.translate(module, &options)? {
            Ok((Outcome::Translated { wgsl, reflection }, _)) => self.naga_objection(&wgsl, &reflection.features),
            // Dawn has a few things that naga lacks, such as a pinned subgroup size.
            Ok((Outcome::Refused(diagnostics), _)) => {
                let fault = diagnostics.iter().find(|diagnostic| diagnostic.kind != ErrorKind::Unsupported);
                Ok(fault.map(|diagnostic| format!("refused for wgpu: {diagnostic}")))
            }
            Err(crash) => Ok(Some(format!("translating for wgpu: {crash}"))),
        }
    }
}
