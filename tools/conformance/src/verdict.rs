//! How a check ended.

/// From best to worst: a module with several entry points or runs gets the worst of theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// wgpu and Dawn both wrote what Vulkan wrote.
    Same,
    /// So they did once Vulkan's variables started at zero, as WGSL's do.
    SameZeroed,
    /// One of the two did, and the other lacks a feature or limit that the reflection names.
    SameOnOne,
    /// Refused, as it is meant to be.
    OutOfScope,
    /// Both lack such a feature or limit.
    NoDevice,
    /// It ran, but left nothing to compare.
    NothingWritten,
    /// It has no one right result; `exceptions.tsv` says why.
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
        self <= Self::SameOnOne
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Same => "same",
            Self::SameZeroed => "same-zeroed",
            Self::SameOnOne => "same-on-one",
            Self::OutOfScope => "out-of-scope",
            Self::NoDevice => "no-device",
            Self::NothingWritten => "nothing-written",
            Self::Excepted => "excepted",
            Self::Refused => "refused",
            Self::NoReference => "no-reference",
            Self::Broken => "broken",
            Self::Rejected => "rejected",
            Self::Wrong => "wrong",
        }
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

    /// The worse of the two; of equals, both details.
    pub fn and(self, other: Self) -> Self {
        match self.outcome.cmp(&other.outcome) {
            std::cmp::Ordering::Less => other,
            std::cmp::Ordering::Equal if self.detail != other.detail => {
                Self::new(self.outcome, format!("{}\n{}", self.detail, other.detail))
            }
            _ => self,
        }
    }
}
