//! Constructors for each kind of error.

use spv2wgsl_types::{Allowance, Error, ErrorKind};

pub type Result<T = ()> = std::result::Result<T, Error>;

/// The module breaks a rule of SPIR-V.
pub fn malformed(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Malformed, message)
}

/// The module needs `feature`, which WebGPU lacks.
pub fn unsupported(feature: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Unsupported, format!("WebGPU has no equivalent of {feature}"))
}

/// The module needs `feature`, for which we have no translation, though WebGPU may have the means.
pub fn untranslated(feature: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Unsupported, format!("the translator does not support {feature}"))
}

/// The module can be translated once the caller gives a fact that it leaves open. The error's fix asks for that.
pub fn question(message: String) -> Error {
    Error::new(ErrorKind::Unsupported, message)
}

/// The module needs `feature`, which can be dropped if the caller asks.
pub fn lossy(feature: impl std::fmt::Display, allowance: Allowance) -> Error {
    unsupported(feature)
        .with_help(format!("allow `{allowance}` to translate without it"))
        .with_fix(|fix| fix.allow.push(allowance))
}

/// The module needs `feature`, which can be approximated if the caller asks.
pub fn inexact(feature: impl std::fmt::Display, allowance: Allowance) -> Error {
    lossy(feature, allowance).with_help(format!("allow `{allowance}` to approximate it"))
}

/// The translator has a fault: a stage met what an earlier one should have dealt with.
pub fn internal(what: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Internal, format!("internal error: {what}")).with_help("please report this module")
}

/// The module has more of `what` than `most`.
pub fn limit(what: &str, most: usize) -> Error {
    Error::new(ErrorKind::Limit, format!("{what} is past the limit of {most}"))
}
