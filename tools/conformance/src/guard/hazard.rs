//! The kinds of operation that have no one right result.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hazard {
    Division,
    Shift,
    Conversion,
    Domain,
    Index,
    Texel,
    Lane,
    LongLoop,
}

impl Hazard {
    pub const ALL: [Self; 8] = {
        use Hazard::*;
        [Division, Shift, Conversion, Domain, Index, Texel, Lane, LongLoop]
    };

    /// The size of a report. A guard that finds nothing sets word 0, so that it needs no branch.
    pub const REPORT_WORDS: usize = Self::ALL.len() + 1;

    /// The word of a report that is not zero once this was met.
    pub fn word(self) -> usize {
        self as usize + 1
    }
}

impl fmt::Display for Hazard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Division => "a division by zero or one that overflows",
            Self::Shift => "a shift or bit field past the width",
            Self::Conversion => "a float that its integer type cannot hold",
            Self::Domain => "an argument outside its function's domain",
            Self::Index => "an index out of range",
            Self::Texel => "a texel outside its image",
            Self::Lane => "a lane that is absent or inactive",
            Self::LongLoop => "a loop so long that a driver may cut it short",
        })
    }
}
