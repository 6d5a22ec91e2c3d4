//! The dialect that starts with `#!amber`.

use super::data::DataType;
use super::{Check, Run, Script, Shader, words};
use crate::job::Bytes;
use crate::place::Place;
use anyhow::{Context, Result, bail};
use std::collections::HashMap;
use std::str::Lines;

struct Parser<'a> {
    lines: Lines<'a>,
    script: Script,
    shaders: HashMap<&'a str, Shader>,
    types: HashMap<&'a str, DataType>,
    pipelines: HashMap<&'a str, Run>,
}

pub fn parse(text: &str) -> Result<Script> {
    let (script, shaders, types, pipelines) = Default::default();
    let mut parser = Parser { lines: text.lines(), script, shaders, types, pipelines };
    while let Some(line) = parser.lines.next() {
        parser.command(&words(line)).with_context(|| format!("in {line:?}"))?;
    }
    Ok(parser.script)
}

impl<'a> Parser<'a> {
    fn command(&mut self, line: &[&'a str]) -> Result<()> {
        match *line {
            [] | ["DEVICE_EXTENSION" | "DEVICE_FEATURE", _] => {}
            ["SHADER", "compute", name, language, ref target @ ..] => {
                let version = target.last().map_or("1.0", |target| target.trim_start_matches("spv")).to_owned();
                let text = self.block().join("\n");
                self.shaders.insert(name, Shader { text, is_glsl: language == "GLSL", version });
            }
            ["BUFFER", name, "DATA_TYPE", ty, ref rest @ ..] => {
                let ty = DataType::parse(ty)?;
                let mut bytes = Vec::new();
                ty.values(&self.initializer(ty, rest.strip_prefix(&["STD430"]).unwrap_or(rest))?)?.write(&mut bytes, 0);
                self.types.insert(name, ty);
                self.script.buffers.insert(name.to_owned(), Bytes(bytes));
            }
            ["PIPELINE", "compute", name] => {
                let mut run = Run::default();
                self.block().into_iter().try_for_each(|line| self.pipeline_command(&mut run, &words(line)))?;
                self.pipelines.insert(name, run);
            }
            ["RUN", name, x, y, z] => {
                let pipeline = self.pipelines.get(name).context("no such pipeline")?;
                self.script.runs.push(Run { workgroups: [x.parse()?, y.parse()?, z.parse()?], ..pipeline.clone() });
            }
            ["EXPECT", name, ref rest @ ..] => {
                let ty = *self.types.get(name).context("no such buffer")?;
                let check = match *rest {
                    ["EQ_BUFFER", other] => Check::Equals(other.to_owned()),
                    ["IDX", offset, "EQ", ref values @ ..] => {
                        Check::Holds { offset: offset.parse()?, values: ty.values(values)?, tolerance: 0.0 }
                    }
                    ["IDX", offset, "TOLERANCE", tolerance, "EQ", ref values @ ..] => Check::Holds {
                        offset: offset.parse()?,
                        values: ty.values(values)?,
                        tolerance: tolerance.parse()?,
                    },
                    _ => bail!("unknown expectation"),
                };
                self.script.runs.last_mut().context("nothing has run")?.checks.push((name.to_owned(), check));
            }
            _ => bail!("unknown command"),
        }
        Ok(())
    }

    fn pipeline_command(&self, run: &mut Run, line: &[&str]) -> Result<()> {
        match *line {
            [] => {}
            ["ATTACH", name, ref rest @ ..] => {
                run.shader = self.shaders.get(name).context("no such shader")?.clone();
                for clause in rest.chunks(5) {
                    let ["SPECIALIZE", id, "AS", _, value] = *clause else { bail!("unknown clause {clause:?}") };
                    run.constants.insert(id.to_owned(), value.parse()?);
                }
            }
            ["BIND", "BUFFER", name, "AS", "push_constant"] => run.push_constants = Some(name.to_owned()),
            ["BIND", "BUFFER" | "BUFFER_ARRAY", ref names @ .., "AS", _, "DESCRIPTOR_SET", set, "BINDING", binding] => {
                for (element, &name) in (0..).zip(names) {
                    run.bound.insert(Place { set: set.parse()?, binding: binding.parse()?, element }, name.to_owned());
                }
            }
            _ => bail!("unknown command {line:?}"),
        }
        Ok(())
    }

    fn initializer(&mut self, ty: DataType, line: &[&'a str]) -> Result<Vec<String>> {
        Ok(match *line {
            ["DATA", ref values @ .., "END"] => values.iter().map(|&value| value.to_owned()).collect(),
            ["DATA"] => self.block().into_iter().flat_map(words).map(str::to_owned).collect(),
            ["SIZE", count, "FILL", value] => vec![value.to_owned(); count.parse::<usize>()? * ty.components()],
            ["SIZE", count, "SERIES_FROM", first, "INC_BY", step] => {
                let (first, step): (i64, i64) = (first.parse()?, step.parse()?);
                (0..count.parse()?).map(|index: i64| (first + index * step).to_string()).collect()
            }
            // The file is not distributed with the scripts. Those that name it want any floats at all.
            ["SIZE", count, "FILE", "TEXT", _] => {
                let float = |index: u16| (f32::from(index) - 600.3).powi(3) / 4096.0;
                (0..count.parse()?).map(|index| float(index).to_bits().to_string()).collect()
            }
            _ => bail!("unknown initializer"),
        })
    }

    /// The lines up to the next `END`.
    fn block(&mut self) -> Vec<&'a str> {
        self.lines.by_ref().take_while(|line| line.trim() != "END").collect()
    }
}
