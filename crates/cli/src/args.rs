//! The command line.

use clap::{CommandFactory, Parser, ValueEnum, builder::PossibleValuesParser, error::ErrorKind};
use spv2wgsl::{IrPoint, asm::Version};
use spv2wgsl_cli::OptionFlags;
use std::{num::NonZeroUsize, path::PathBuf};

const EXAMPLES: &str = "\
Examples:
  spv2wgsl blur.spv                                   Print WGSL
  spv2wgsl blur.spv -o blur.wgsl --emit wgsl,reflect  Write blur.wgsl and blur.json
  spv2wgsl shaders/ -o wgsl/                          Translate a folder tree
  spv2wgsl shaders/ -o wgsl/ --check                  Compare with the files that are there
  spv2wgsl --pair sky.vert.spv sky.frag.spv -o wgsl/  Match two stages to each other
  spv2wgsl shaders/ --emit layout -o layout.json      Derive a layout for all, to give as --layout
  glslc blur.comp -o - | spv2wgsl -                   Read standard input

Exit status: 0 on success; 1 if an input is refused or unreadable, an output cannot
be written, or --check finds a difference; 2 for wrong usage.";

/// The name that `--ir-after` has for the point before the first pass.
const PARSE: &str = "parse";

/// Translates SPIR-V shaders to WGSL exactly, or refuses clearly.
#[derive(Parser)]
#[command(name = "spv2wgsl", version, after_help = EXAMPLES, arg_required_else_help = true, args_override_self = true)]
pub struct Args {
    /// SPIR-V binaries or assembly, folders to search for *.spv and *.spvasm, or - for standard input
    #[arg(value_name = "INPUT", required_unless_present_any = ["completions", "print_options"])]
    pub inputs: Vec<PathBuf>,

    /// The file to write or, for several inputs, the folder [default: standard output]
    #[arg(short, long)]
    pub output: Option<PathBuf>,

    /// What to write; kinds after the first go beside OUTPUT, as .wgsl, .ir, .json or .pipeline.json [default: wgsl]
    #[arg(long, value_name = "KINDS", value_delimiter = ',')]
    emit: Vec<Emit>,

    /// Emit the IR as it is after this step, not fully lowered
    #[arg(long, value_name = "PASS", value_parser = PossibleValuesParser::new([PARSE].into_iter().chain(spv2wgsl::pass_names())))]
    ir_after: Option<String>,

    /// Translate two inputs, a vertex or mesh shader and then a fragment shader, so that they match
    #[arg(long)]
    pub pair: bool,

    /// Write nothing: compare with the files at OUTPUT and print the differences
    #[arg(long, requires = "output")]
    pub check: bool,

    /// Check the WGSL with naga
    #[arg(long)]
    pub validate: bool,

    /// How many inputs to translate at once [default: the number of cores]
    #[arg(short, long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,

    /// The SPIR-V version of assembly that has no `; Version:` line
    #[arg(long, value_name = "VERSION", default_value_t, value_parser = spirv_version)]
    pub spirv_version: Version,

    /// How to print errors and the summary, on standard error
    #[arg(long, value_name = "FORMAT", default_value = "human")]
    pub message_format: MessageFormat,

    /// Print no progress and no summary
    #[arg(short, long)]
    pub quiet: bool,

    /// Print the translation options as a file for --options, and exit
    #[arg(long, conflicts_with_all = ["inputs", "output"])]
    pub print_options: bool,

    /// Print a completion script, and exit
    #[arg(long, value_name = "SHELL", exclusive = true)]
    pub completions: Option<clap_complete::Shell>,

    #[command(flatten)]
    pub options: OptionFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Emit {
    Wgsl,
    Ir,
    Reflect,
    Pipeline,
    Layout,
}

impl Emit {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Wgsl => "wgsl",
            Self::Ir => "ir",
            Self::Reflect | Self::Layout => "json",
            Self::Pipeline => "pipeline.json",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum MessageFormat {
    Human,
    Json,
}

impl Args {
    /// The kinds of output, each once, in the order given.
    pub fn kinds(&self) -> Vec<Emit> {
        if self.emit.is_empty() {
            return vec![if self.ir_after.is_some() { Emit::Ir } else { Emit::Wgsl }];
        }
        let is_new = |&(index, kind): &(usize, &Emit)| !self.emit[..index].contains(kind);
        self.emit.iter().enumerate().filter(is_new).map(|(_, &kind)| kind).collect()
    }

    pub fn emits_layout(&self) -> bool {
        self.emit.contains(&Emit::Layout)
    }

    pub fn ir_point(&self) -> IrPoint<'_> {
        match self.ir_after.as_deref() {
            None => IrPoint::Lowered,
            Some(PARSE) => IrPoint::Parsed,
            Some(pass) => IrPoint::After(pass),
        }
    }

    /// The rules between flags that depend on their values.
    pub fn check_usage(&self) -> Result<(), clap::Error> {
        let emits_ir = self.kinds().contains(&Emit::Ir);
        if self.ir_after.is_some() && !emits_ir {
            Err(usage("--ir-after needs `ir` among the kinds of --emit"))
        } else if self.emits_layout() && (self.kinds().len() > 1 || self.pair) {
            Err(usage("--emit layout writes one file for all inputs, so it goes with no other kind and no --pair"))
        } else if self.pair && (self.inputs.len() != 2 || self.inputs.iter().any(|input| input.is_dir())) {
            Err(usage("--pair takes two files: the vertex or mesh shader, then the fragment shader"))
        } else if self.pair && emits_ir {
            Err(usage("--pair emits WGSL and reflection, not IR"))
        } else {
            Ok(())
        }
    }
}

pub fn usage(message: &str) -> clap::Error {
    Args::command().error(ErrorKind::ArgumentConflict, message)
}

fn spirv_version(text: &str) -> Result<Version, &'static str> {
    let known = Version::new(1, 0)..=Version::new(1, 6);
    Version::parse(text).filter(|version| known.contains(version)).ok_or("expected 1.0 to 1.6")
}
