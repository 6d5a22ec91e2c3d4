//! [`describe_pipeline`] for C and JavaScript, which hold reflections as JSON.

use crate::{Error, ErrorKind, Pipeline, REFLECTION_VERSION, Reflection, describe_pipeline};

/// Each stage is a reflection, and the WGSL name of the entry point to take from it; without one, all count.
pub fn describe_pipeline_from_json(stages: &[(&str, Option<&str>)]) -> Result<Pipeline, Error> {
    let invalid = |message| Error::new(ErrorKind::InvalidOption, message);
    let mut modules = Vec::new();
    for (index, &(json, name)) in stages.iter().enumerate() {
        // Through a `Value`, so that the npm package has one parser for this and for the options.
        let mut module: Reflection = serde_json::from_str(json)
            .and_then(|fields| serde_json::from_value(serde_json::Value::Object(fields)))
            .map_err(|error| invalid(format!("stage {index} is not a reflection: {error}")))?;
        if module.version > REFLECTION_VERSION {
            let version = module.version;
            return Err(invalid(format!(
                "stage {index} has version {version}, and this release reads {REFLECTION_VERSION}"
            )));
        }
        if let Some(name) = name {
            module.entry_points.retain(|entry| entry.name == name);
            if module.entry_points.is_empty() {
                return Err(invalid(format!("stage {index} has no entry point that the WGSL calls {name:?}")));
            }
        }
        modules.push(module);
    }
    describe_pipeline(&modules)
}
