//! The dialect of `[sections]`.

use super::data::DataType;
use super::{Check, Run, Script, words};
use crate::place::Place;
use anyhow::{Context, Result, bail};

const PUSH_CONSTANTS: &str = "push constants";

pub fn parse(text: &str) -> Result<Script> {
    let (mut script, mut pipeline, mut section) = (Script::default(), Run::default(), "");
    pipeline.shader.version = if text.contains("VK_KHR_spirv_1_4") { "1.4" } else { "1.0" }.to_owned();
    for line in text.lines() {
        match section {
            _ if line.starts_with('[') => section = line.trim(),
            "" | "[require]" => {}
            "[compute shader spirv]" => pipeline.shader.text += &format!("{line}\n"),
            "[test]" => command(&mut script, &mut pipeline, &words(line)).with_context(|| format!("in {line:?}"))?,
            _ => bail!("unknown section {section}"),
        }
    }
    Ok(script)
}

/// A buffer's name is its `SET:BINDING`.
fn command(script: &mut Script, pipeline: &mut Run, line: &[&str]) -> Result<()> {
    if let ["ssbo", name, ..] | ["uniform", "ubo", name, ..] = *line {
        let (set, binding) = name.split_once(':').context("no descriptor set")?;
        pipeline.bound.insert(Place { set: set.parse()?, binding: binding.parse()?, element: 0 }, name.to_owned());
    }
    match *line {
        [] | ["compute", "entrypoint", _] => {}
        ["ssbo", name, size] => script.buffers.entry(name.to_owned()).or_default().0.resize(size.parse()?, 0),
        ["ssbo", name, "subdata", ty, offset, ref values @ ..]
        | ["uniform", "ubo", name, ty, offset, ref values @ ..] => {
            let buffer = script.buffers.entry(name.to_owned()).or_default();
            DataType::parse(ty)?.values(values)?.write(&mut buffer.0, offset.parse()?);
        }
        ["uniform", ty, offset, ref values @ ..] => {
            let buffer = script.buffers.entry(PUSH_CONSTANTS.to_owned()).or_default();
            DataType::parse(ty)?.values(values)?.write(&mut buffer.0, offset.parse()?);
            pipeline.push_constants = Some(PUSH_CONSTANTS.to_owned());
        }
        ["compute", x, y, z] => {
            script.runs.push(Run { workgroups: [x.parse()?, y.parse()?, z.parse()?], ..pipeline.clone() });
        }
        ["probe", "ssbo", ty, name, offset, "==", ref values @ ..] => {
            let values = DataType::parse(ty)?.values(values)?;
            let check = Check::Holds { offset: offset.parse()?, values, tolerance: 0.0 };
            script.runs.last_mut().context("nothing has run")?.checks.push((name.to_owned(), check));
        }
        _ => bail!("unknown command"),
    }
    Ok(())
}
