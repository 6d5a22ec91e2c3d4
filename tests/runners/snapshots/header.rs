//! The comments at the top of an input: its options, and text that its outputs must have or lack.

use crate::Kind;
use anyhow::{Context, Result, ensure};
use regex_lite::Regex;
use spv2wgsl::Options;
use spv2wgsl_cli::options_from_flags;
use spv2wgsl_support::{check_header, header_flags, header_lines};

pub struct Header {
    pub options: Options,
    /// Whether a refusal is as good as a translation.
    pub may_be_refused: bool,
    /// Whether the module may be refused for `--target wgpu`.
    pub only_dawn: bool,
    expected: Vec<Expectation>,
}

struct Expectation {
    line: String,
    kind: Kind,
    pattern: Regex,
    present: bool,
}

impl Header {
    pub fn parse(assembly: &str) -> Result<Self> {
        check_header(assembly, ";")?;
        let mut expected = Vec::new();
        for (key, text) in header_lines(assembly, ";") {
            let literal = regex_lite::escape(text).replace("%_", r"%\w+").replace(' ', r"\s+");
            let claims: &[_] = match key {
                "ir" => &[(Kind::Ir, true)],
                "gone" => &[(Kind::Input, true), (Kind::Ir, false)],
                "wgsl" => &[(Kind::Wgsl, true)],
                "reflect" => &[(Kind::Reflect, true)],
                "error" => &[(Kind::Error, true)],
                "not" | "unlike" => &[(Kind::Wgsl, false)],
                _ => continue,
            };
            let line = format!("{key}: {text}");
            let pattern =
                Regex::new(if key == "unlike" { text } else { &literal }).with_context(|| format!("`{line}`"))?;
            for &(kind, present) in claims {
                expected.push(Expectation { line: line.clone(), kind, pattern: pattern.clone(), present });
            }
        }
        let has = |wanted| header_lines(assembly, ";").any(|line| line == wanted);
        Ok(Self {
            options: options_from_flags(header_flags(assembly)).map_err(anyhow::Error::from_boxed)?,
            may_be_refused: has(("run", "same or refused")),
            only_dawn: has(("only", "dawn")),
            expected,
        })
    }

    pub fn expects(&self, kind: Kind) -> bool {
        self.expected.iter().any(|expected| expected.kind == kind)
    }

    /// Checks the output of one kind, or that the header can do without it.
    pub fn check(&self, kind: Kind, output: Option<&str>) -> Result<()> {
        if output.is_none() && self.may_be_refused {
            return Ok(());
        }
        for Expectation { line, pattern, present, .. } in self.expected.iter().filter(|expected| expected.kind == kind)
        {
            let output = output.with_context(|| format!("there is no {kind:?} output for `{line}`"))?;
            ensure!(pattern.is_match(output) == *present, "`{line}` does not hold of the {kind:?} output:\n{output}");
        }
        Ok(())
    }
}

/// The runner's own test: each kind of line can fail.
pub fn check_that_lines_can_fail() -> Result<()> {
    for (line, good, bad) in [
        ("; wgsl: a + b", "a +\n  b", "a - b"),
        ("; not: p.x", "(*p).x + pax", "p.x"),
        (r"; unlike: var \w+;", "var a = 1;", "var a;"),
    ] {
        let header = Header::parse(line)?;
        header.check(Kind::Wgsl, Some(good))?;
        ensure!(header.check(Kind::Wgsl, Some(bad)).is_err(), "`{line}` holds of `{bad}`");
        ensure!(header.check(Kind::Wgsl, None).is_err(), "`{line}` holds of a refusal");
    }
    let gone = Header::parse("; gone: kill")?;
    ensure!(gone.check(Kind::Ir, Some("kill")).is_err(), "`gone` holds of what is still there");
    ensure!(gone.check(Kind::Input, Some("ret")).is_err(), "`gone` holds of what never was there");
    ensure!(Header::parse("; wgls: x").is_err(), "a misspelt line passes");
    Ok(())
}
