//! Checks WGSL with naga.

use naga::valid::{Capabilities, ValidationFlags, Validator};
use std::fmt;

/// Why naga rejects some WGSL, with the lines at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidWgsl(String);

impl fmt::Display for InvalidWgsl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.trim_end())
    }
}

impl std::error::Error for InvalidWgsl {}

/// Checks WGSL with naga, for a device that has every feature.
///
/// naga does not check uniformity or pointer aliasing, as a browser does.
///
/// ```
/// assert!(spv2wgsl::validate("enable subgroups; fn f() -> u32 { return subgroupAdd(1u); }").is_ok());
/// assert!(spv2wgsl::validate("fn f() -> u32 { return 1f; }").is_err());
/// assert!(spv2wgsl::validate("fn f(").is_err());
/// ```
pub fn validate(wgsl: &str) -> Result<(), InvalidWgsl> {
    // naga has subgroup operations but refuses their directive. Blanks keep every position.
    const DIRECTIVE: &str = "enable subgroups;";
    let wgsl = wgsl.replacen(DIRECTIVE, &" ".repeat(DIRECTIVE.len()), 1);
    let module = naga::front::wgsl::parse_str(&wgsl).map_err(|error| InvalidWgsl(error.emit_to_string(&wgsl)))?;
    let checked = Validator::new(ValidationFlags::all(), Capabilities::all()).validate(&module);
    checked.map(drop).map_err(|error| InvalidWgsl(error.emit_to_string(&wgsl)))
}
