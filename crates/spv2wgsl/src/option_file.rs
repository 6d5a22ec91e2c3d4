//! [`Options`] as a versioned JSON file.

use crate::{ConstantValue, Error, ErrorKind, HostLayout, Options};
use serde_json::{Map, Value, value::RawValue};
use std::collections::BTreeMap;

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
    let mut options = options_from_javascript(json)?;
    restore_digits(json, &mut options.constants).map_err(invalid)?;
    Ok(options)
}

/// Reads an option file whose numbers were 64-bit floats to begin with. That spares the npm package an exact
/// reader of decimals.
#[doc(hidden)]
pub fn options_from_javascript(json: &str) -> Result<Options, Error> {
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
        .map_err(|error| invalid(format!("option `{}`: {}", error.path(), in_json_terms(&error.inner().to_string()))))
}

/// serde says what it expected by the name of a Rust type.
fn in_json_terms(message: &str) -> String {
    let Some((found, expected)) = message.rsplit_once(", expected ") else { return message.into() };
    let expected = match expected.split(' ').next() {
        Some("u32") => "a whole number from 0 to 4294967295",
        Some("f32" | "f64") => "a number",
        Some("struct") => "an object",
        _ if expected == "a map" => "an object",
        _ if expected == "a sequence" => "an array",
        _ => expected,
    };
    let found = match found.split_once(' ') {
        Some(("invalid", "type: map")) => "invalid type: object".into(),
        Some(("invalid", "type: sequence")) => "invalid type: array".into(),
        _ => found.replacen("unknown variant", "unknown value", 1),
    };
    format!("{found}, expected {expected}")
}

fn invalid(message: String) -> Error {
    Error::new(ErrorKind::InvalidOption, message)
}

/// serde_json rounds any number that is not a plain 64-bit integer, so this reads each float again from its text.
fn restore_digits(json: &str, constants: &mut BTreeMap<String, ConstantValue>) -> Result<(), String> {
    let members =
        |object| serde_json::from_str::<BTreeMap<String, &RawValue>>(object).map_err(|error| error.to_string());
    let Some(spellings) = members(json)?.remove("constants") else { return Ok(()) };
    for (name, spelling) in members(spellings.get())? {
        if let Some(value @ ConstantValue::Float(_)) = constants.get_mut(&name) {
            *value = spelling.get().parse().map_err(|error| format!("option `constants.{name}`: {error}"))?;
        }
    }
    Ok(())
}

/// Writes an option file. It fails only for a constant that is infinite or NaN, which JSON lacks.
pub fn options_to_json(options: &Options) -> Result<String, Error> {
    #[derive(serde::Serialize)]
    struct File<'a> {
        version: u32,
        #[serde(flatten)]
        options: &'a Options,
    }

    if let Some((name, value)) = options.constants.iter().find(|(_, value)| !value.to_f64().is_finite()) {
        return Err(invalid(format!("constant {name:?} is {value}, which JSON cannot hold")));
    }
    serde_json::to_string_pretty(&File { version: OPTIONS_VERSION, options })
        .map_err(|error| invalid(error.to_string()))
}

/// Writes an option file that has a layout and nothing else.
pub fn layout_to_json(layout: &HostLayout) -> Result<String, Error> {
    #[derive(serde::Serialize)]
    struct File<'a> {
        version: u32,
        layout: &'a HostLayout,
    }

    serde_json::to_string_pretty(&File { version: OPTIONS_VERSION, layout }).map_err(|error| invalid(error.to_string()))
}
