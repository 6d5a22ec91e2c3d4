//! The comments at the top of an input: its options, and text that its outputs must contain.

use crate::Kind;
use anyhow::{Context, Result, ensure};
use regex_lite::Regex;
use spv2wgsl::Options;
use spv2wgsl_cli::options_from_flags;
use spv2wgsl_support::{header_flags, header_lines};

pub struct Header {
    pub options: Options,
    expected: Vec<(Kind, String)>,
}

impl Header {
    pub fn parse(assembly: &str) -> Result<Self> {
        let expected = header_lines(assembly, ";").filter_map(|(key, text)| {
            let kind = match key {
                "ir" => Kind::Ir,
                "wgsl" => Kind::Wgsl,
                "reflect" => Kind::Reflect,
                "error" => Kind::Error,
                _ => return None,
            };
            Some((kind, text.to_owned()))
        });
        let options = options_from_flags(header_flags(assembly)).map_err(anyhow::Error::from_boxed)?;
        Ok(Self { options, expected: expected.collect() })
    }

    pub fn expects(&self, kind: Kind) -> bool {
        self.expected.iter().any(|(expected, _)| *expected == kind)
    }

    /// Checks the output of one kind, or that the header can do without it.
    pub fn check(&self, kind: Kind, output: Option<&str>) -> Result<()> {
        for (_, text) in self.expected.iter().filter(|(expected, _)| *expected == kind) {
            let output = output.with_context(|| format!("there is no {kind:?} output to contain `{text}`"))?;
            let pattern = Regex::new(&regex_lite::escape(text).replace("%_", r"%\w+").replace(' ', r"\s+"))?;
            ensure!(pattern.is_match(output), "`{text}` is not in the {kind:?} output:\n{output}");
        }
        Ok(())
    }
}
