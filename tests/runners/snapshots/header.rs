//! The comments at the top of an input: its options, and text that its outputs must contain.

use crate::Kind;
use crate::option_flags::OptionFlags;
use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;
use regex_lite::Regex;
use spv2wgsl::Options;

#[derive(Parser)]
#[command(no_binary_name = true)]
struct Flags {
    #[command(flatten)]
    options: OptionFlags,
}

pub struct Header {
    pub options: Options,
    expected: Vec<(Kind, String)>,
}

impl Header {
    pub fn parse(assembly: &str) -> Result<Self> {
        let (mut flags, mut expected) = (Vec::new(), Vec::new());
        for (key, text) in assembly.lines().filter_map(|line| line.strip_prefix("; ")?.split_once(": ")) {
            match key {
                "flags" => flags.extend(text.split_whitespace()),
                "ir" => expected.push((Kind::Ir, text.to_owned())),
                "wgsl" => expected.push((Kind::Wgsl, text.to_owned())),
                "reflect" => expected.push((Kind::Reflect, text.to_owned())),
                "error" => expected.push((Kind::Error, text.to_owned())),
                _ => {}
            }
        }
        let options = Flags::try_parse_from(flags)?.options.resolve().map_err(|report| anyhow!(report.render()))?;
        Ok(Self { options, expected })
    }

    pub fn expects(&self, kind: Kind) -> bool {
        self.expected.iter().any(|(expected, _)| *expected == kind)
    }

    /// Checks the output of one kind, or that the header can do without it.
    pub fn check(&self, kind: Kind, output: Option<&str>) -> Result<()> {
        for (_, text) in self.expected.iter().filter(|(expected, _)| *expected == kind) {
            let output = output.with_context(|| format!("there is no {kind:?} output to contain `{text}`"))?;
            let pattern = Regex::new(&regex_lite::escape(text).replace("%_", r"%\w+"))?;
            ensure!(pattern.is_match(output), "`{text}` is not in the {kind:?} output:\n{output}");
        }
        Ok(())
    }
}
