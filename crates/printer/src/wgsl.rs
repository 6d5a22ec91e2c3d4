//! Prints a lowered module as WGSL.

mod declarations;
mod expressions;
mod helpers;
mod inlining;
mod literals;
mod loops;
mod minify;
mod operators;
mod statements;
mod types;

pub(crate) use literals::push_float;
pub(crate) use types::texture_name;

use crate::buffer::Buffer;
use crate::names::{Identifier, Kind, Names};
use inlining::Inlining;
use spv2wgsl_ir::*;
use spv2wgsl_types::{Error, ErrorKind, Feature, Options, Target};

/// A module as WGSL, and what a reflection needs to know of the text.
pub struct Wgsl {
    pub text: String,
    /// The features that it uses.
    pub features: Vec<Feature>,
    names: Names,
    values: Arena<Value, Identifier>,
    functions: Table<Function, Identifier>,
}

impl Wgsl {
    /// The identifier of a module-scope variable.
    pub fn variable_name(&self, variable: Value) -> String {
        self.names.text(self.values[variable])
    }

    pub fn function_name(&self, function: Function) -> String {
        self.names.text(self.functions[function])
    }
}

/// Fails if the module is not lowered, or nests more deeply than WGSL can.
pub fn to_wgsl(module: &Module, options: &Options) -> Result<Wgsl> {
    let inlining = Inlining::of(module);
    let mut printer = Printer {
        module,
        out: Buffer::with_capacity(12 * module.values.len() + 512),
        structs: Buffer::with_capacity(1000),
        constants: Buffer::default(),
        helpers: Buffer::default(),
        names: Names::new(options.minify, module.globals.len() + module.values.len() / 10),
        values: Arena::beside(&module.values),
        functions: Table::of(&module.functions),
        struct_names: Table::of(&module.types.structs),
        member_names: Vec::with_capacity(48),
        helpers_defined: Vec::new(),
        printed_constants: Table::default(),
        inlining: &inlining,
        features: Vec::new(),
        indent: 0,
        depth: 0,
        failure: None,
    };
    printer.module();
    let Printer { out, structs, constants, helpers, names, values, functions, mut features, failure, .. } = printer;
    failure.map_or(Ok(()), Err)?;
    features.sort_unstable();
    let directives = directives(module, &features, options.target);
    let sections = [&structs, &constants, &out, &helpers];
    let mut text =
        Buffer::with_capacity(directives.len() + sections.iter().map(|section| section.len()).sum::<usize>());
    text.push(&directives);
    sections.into_iter().for_each(|section| text.append(section));
    let mut text = text.into_string();
    // Each declaration ends in a blank line.
    text.pop();
    if options.minify {
        text = minify::strip_white_space(&text);
    }
    Ok(Wgsl { text, features, names, values, functions })
}

fn directives(module: &Module, features: &[Feature], target: Target) -> String {
    let mut text = String::new();
    for feature in features {
        text.push_str(match feature {
            Feature::ShaderF16 => "enable f16;\n",
            Feature::ClipDistances => "enable clip_distances;\n",
            Feature::DualSourceBlending => "enable dual_source_blending;\n",
            Feature::PrimitiveIndex => "enable primitive_index;\n",
            Feature::Subgroups if target != Target::Wgpu => "enable subgroups;\n",
            _ => "",
        });
    }
    if module.non_uniform_derivatives {
        text.push_str("diagnostic(off, derivative_uniformity);\n");
    }
    if module.non_uniform_subgroups {
        text.push_str("diagnostic(off, subgroup_uniformity);\n");
    }
    if !text.is_empty() {
        text.push('\n');
    }
    text
}

#[cold]
fn not_lowered(what: &str) -> Error {
    Error::new(ErrorKind::Unsupported, format!("{what} has no WGSL form"))
}

struct Printer<'m> {
    module: &'m Module,
    /// The text in progress: variables and functions.
    out: Buffer,
    /// Sections that grow when the text first needs something in them.
    structs: Buffer,
    constants: Buffer,
    helpers: Buffer,
    names: Names,
    /// The identifier of each value that is declared.
    values: Arena<Value, Identifier>,
    functions: Table<Function, Identifier>,
    /// The identifier of each struct that is declared, and where its members' are.
    struct_names: Table<StructId, (Identifier, u32)>,
    member_names: Vec<Identifier>,
    helpers_defined: Vec<(Op, Type)>,
    printed_constants: Table<Value, bool>,
    inlining: &'m Inlining,
    features: Vec<Feature>,
    indent: usize,
    /// How deeply statements nest here, as Dawn counts.
    depth: usize,
    /// The first reason that the text is of no use.
    failure: Option<Error>,
}

impl Printer<'_> {
    #[inline]
    fn push(&mut self, text: &str) {
        self.out.push(text);
    }

    #[inline]
    fn push_number(&mut self, number: u32) {
        self.out.push_number(number);
    }

    #[inline]
    fn push_identifier(&mut self, identifier: Identifier) {
        self.names.print(identifier, &mut self.out);
    }

    /// Gives a value its identifier.
    fn declare(&mut self, value: Value, kind: Kind, fallback: &str) -> Identifier {
        self.values[value] = self.names.declare(kind, self.module.text(self.module[value].name), fallback);
        self.values[value]
    }

    /// Moves what `print` prints out of the text in progress, to the end of a section.
    fn aside(&mut self, section: fn(&mut Self) -> &mut Buffer, print: impl FnOnce(&mut Self)) {
        let start = self.out.len();
        print(self);
        let mut out = std::mem::take(&mut self.out);
        out.move_tail(start, section(self));
        self.out = out;
    }

    fn require(&mut self, feature: Feature) {
        if !self.features.contains(&feature) {
            self.features.push(feature);
        }
    }

    #[cold]
    fn fail(&mut self, error: Error) {
        self.failure.get_or_insert(error);
    }
}
