//! [`Options`] as a versioned JSON file.

use crate::{Error, ErrorKind, Options};
use serde_json::{Map, Value};

/// The version of the option file that this release writes.
pub const OPTIONS_VERSION: u32 = 1;

/// Reads an option file: the fields of [`Options`] in camelCase, each optional, and `"version"`.
///
/// ```
/// let options = spv2wgsl::options_from_json(r#"{ "version": 1, "flipY": true }"#)?;
/// assert!(options.flip_y);
/// # Ok::<(), spv2wgsl::Error>(())
/// ```
pub fn options_from_json(json: &str) -> Result<Options, Error> {
    let invalid = |message: String| Error::new(ErrorKind::InvalidOption, message);
    let mut fields: Map<String, Value> =
        serde_json::from_str(json).map_err(|error| invalid(format!("the options are not a JSON object: {error}")))?;
    // First, so that a newer file is called that, and not blamed for its new fields.
    match fields.remove("version") {
        Some(version) if version == OPTIONS_VERSION => {}
        Some(version) if version.is_u64() => {
            let message = format!("the options have version {version}, and this release reads {OPTIONS_VERSION}");
            return Err(invalid(message));
        }
        _ => {
            let help = format!("write `\"version\": {OPTIONS_VERSION}`");
            return Err(invalid("the options have no version that is an integer".into()).with_help(help));
        }
    }
    serde_path_to_error::deserialize(Value::Object(fields))
        .map_err(|error| invalid(format!("option `{}`: {}", error.path(), error.inner())))
}

/// Writes an option file. It fails only for a constant that is infinite or NaN, which JSON lacks.
pub fn options_to_json(options: &Options) -> Result<String, Error> {
    #[derive(serde::Serialize)]
    struct File<'a> {
        version: u32,
        #[serde(flatten)]
        options: &'a Options,
    }

    let invalid = |message: String| Error::new(ErrorKind::InvalidOption, message);
    if let Some((name, value)) = options.constants.iter().find(|(_, value)| !value.is_finite()) {
        return Err(invalid(format!("constant {name:?} is {value}, which JSON cannot hold")));
    }
    serde_json::to_string_pretty(&File { version: OPTIONS_VERSION, options })
        .map_err(|error| invalid(error.to_string()))
}
