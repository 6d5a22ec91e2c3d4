//! The translator has a worker too, so that a panic or an endless loop in it costs one module.

use crate::translation::{Answer, Request, Translation};
use anyhow::{Result, bail};
use serde_json::Value;
use spv2wgsl::{Options, options_to_json};
use std::fs;
use std::path::Path;
use std::process::Command;

/// Uses the library that this program was built with.
pub fn translate(Request { modules, options }: Request) -> Answer {
    let translations = match &modules[..] {
        [vertex, fragment] => spv2wgsl::translate_pair(&vertex.0, &fragment.0, &options).map(|(v, f)| vec![v, f]),
        _ => spv2wgsl::translate(&modules[0].0, &options).map(|only| vec![only]),
    };
    let translations = translations.map_err(|error| error.to_string())?.into_iter();
    Ok(translations.map(|made| Translation { wgsl: made.wgsl, reflection: made.reflection }).collect())
}

/// Uses another build of the `spv2wgsl` command.
pub fn translate_with(program: &Path, Request { modules, options }: Request) -> Result<Answer> {
    let folder = tempfile::tempdir()?;
    let file = |index: usize, extension: &str| folder.path().join(format!("{index}.{extension}"));
    let option_file = folder.path().join("options");
    fs::write(&option_file, changed_options(&options)?)?;

    let mut command = Command::new(program);
    command.args(["--quiet", "--emit", "wgsl,reflect"]).args((modules.len() == 2).then_some("--pair"));
    command.arg("--options").arg(option_file).arg("--output").arg(folder.path());
    for (index, module) in modules.iter().enumerate() {
        fs::write(file(index, "spv"), &module.0)?;
        command.arg(file(index, "spv"));
    }
    let output = command.output()?;
    let errors = String::from_utf8_lossy(&output.stderr).into_owned();
    let read = |index| {
        let reflection = serde_json::from_slice(&fs::read(file(index, "json"))?)?;
        Ok(Translation { wgsl: fs::read_to_string(file(index, "wgsl"))?, reflection })
    };
    match output.status.code() {
        Some(0) => (0..modules.len()).map(read).collect::<Result<_>>().map(Ok),
        Some(1) => Ok(Err(errors)),
        _ => bail!("{}: {errors}", output.status),
    }
}

/// An option file without the defaults, among which may be options that an older command does not know.
fn changed_options(options: &Options) -> Result<String> {
    let defaults: Value = serde_json::from_str(&options_to_json(&Options::default())?)?;
    let mut file: serde_json::Map<String, Value> = serde_json::from_str(&options_to_json(options)?)?;
    file.retain(|name, value| name == "version" || defaults[name] != *value);
    Ok(Value::from(file).to_string())
}
