//! How a check ended.

use clap::ValueEnum;
use std::cmp::Ordering;
use std::fmt;

/// From best to worst: a module with several entry points or runs gets the worst of theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Outcome {
    /// Each implementation of WebGPU wrote what Vulkan wrote.
    Same,
    /// So they did once Vulkan's variables started at zero, as WGSL's do.
    SameZeroed,
    /// One of two did, and the other lacks a feature or limit that the reflection names.
    SameOnOne,
    /// Refused, as it is meant to be, or meant for wgpu on another driver.
    OutOfScope,
    /// The driver cannot run the original.
    DriverLacks,
    /// Each implementation of WebGPU lacks a feature or limit that the reflection names.
    NoDevice,
    /// It ran, but left nothing to compare.
    NothingWritten,
    /// The results agree, but an output holds only NaNs.
    OnlyNan,
    /// The results differ because the module did something undefined, on all the inputs that were tried.
    Undefined,
    /// It would have failed for a reason that is not the translator's, which `exceptions.tsv` gives.
    Excepted,
    Refused,
    /// Vulkan failed, or missed what the test expects.
    NoReference,
    /// Something else crashed, hung or could not be set up.
    Broken,
    /// WebGPU did not take the WGSL or the reflection.
    Rejected,
    Wrong,
}

impl Outcome {
    pub fn was_compared(self) -> bool {
        self <= Self::SameOnOne || self == Self::Wrong
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}

#[derive(Clone, Debug)]
pub struct Verdict {
    pub outcome: Outcome,
    /// A summary, and then any number of lines.
    pub detail: String,
}

impl Verdict {
    pub const SAME: Self = Self { outcome: Outcome::Same, detail: String::new() };

    pub fn new(outcome: Outcome, detail: impl Into<String>) -> Self {
        Self { outcome, detail: detail.into() }
    }

    pub fn broken(error: &anyhow::Error) -> Self {
        Self::new(Outcome::Broken, format!("{error:#}"))
    }

    /// The same verdict, with another line of detail.
    pub fn noting(self, note: &str) -> Self {
        Self::new(self.outcome, format!("{}\n{note}", self.detail))
    }

    /// The worse of the two; of equals, both details.
    pub fn and(self, other: Self) -> Self {
        match self.outcome.cmp(&other.outcome) {
            Ordering::Less => other,
            Ordering::Equal if self.detail != other.detail => self.noting(&other.detail),
            _ => self,
        }
    }
}
