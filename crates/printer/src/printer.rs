//! The printer's state, and how the sections that it fills are joined into the final text.

use crate::inlining::Inlining;
use crate::minify;
use crate::names::{Identifier, Kind, Names};
use crate::wrap::append_wrapped;
use spv2wgsl_ir::analysis::{NonUniform, Reach};
use spv2wgsl_ir::{Function, Module, Op, Result, StructId, Table, Type, Value, internal};
use spv2wgsl_types::{Error, Feature, Options, Target};

/// A module as WGSL, and what a reflection needs to know of the text.
pub struct Wgsl {
    pub text: String,
    /// The features that it uses.
    pub features: Vec<Feature>,
    names: Names,
    values: Table<Value, Identifier>,
    functions: Table<Function, Identifier>,
}

impl Wgsl {
    /// The identifier of a module-scope variable.
    pub fn variable_name(&self, variable: Value) -> &str {
        self.names.text(self.values[variable])
    }

    pub fn function_name(&self, function: Function) -> &str {
        self.names.text(self.functions[function])
    }
}

/// Prints what the entry points use. Fails if the module is not lowered, or nests more deeply than WGSL can.
pub fn to_wgsl(module: &Module, used: &Reach, options: &Options) -> Result<Wgsl> {
    let inlining = Inlining::of(module);
    let mut printer = Printer {
        module,
        out: String::with_capacity(12 * module.values.len() + 512),
        structs: String::with_capacity(1000),
        constants: String::new(),
        helpers: String::new(),
        names: Names::new(options.minify, module.globals.len() + module.values.len() / 10),
        values: Table::of(&module.values),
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
    printer.module(used);
    let Printer { out, structs, constants, helpers, names, values, functions, mut features, failure, .. } = printer;
    failure.map_or(Ok(()), Err)?;
    features.sort_unstable();
    if options.target.has(Feature::ShaderInt64AtomicAllOps) && features.contains(&Feature::ShaderInt64AtomicAllOps) {
        features.retain(|&feature| feature != Feature::ShaderInt64AtomicMinMax);
    }
    let directives = directives(&features, NonUniform::of(module, used.ops), options.target);
    let sections = [directives, structs, constants, out, helpers];
    let text = if options.minify { minify::strip_white_space(&sections.concat()) } else { laid_out(&sections) };
    Ok(Wgsl { text, features, names, values, functions })
}

fn laid_out(sections: &[String]) -> String {
    let length: usize = sections.iter().map(String::len).sum();
    let mut text = String::with_capacity(length + length / 16);
    sections.iter().for_each(|section| append_wrapped(section, &mut text));
    // Each declaration ends in a blank line.
    text.pop();
    text
}

/// The `enable` and `diagnostic` lines. SPIR-V leaves uniform control flow to the author while WGSL demands a proof, so
/// a uniformity check that could fail is turned off.
fn directives(features: &[Feature], non_uniform: NonUniform, target: Target) -> String {
    let mut text = String::new();
    for feature in features {
        text.push_str(match feature {
            Feature::ShaderF16 => "enable f16;\n",
            Feature::ClipDistances => "enable clip_distances;\n",
            Feature::DualSourceBlending => "enable dual_source_blending;\n",
            Feature::PrimitiveIndex => "enable primitive_index;\n",
            Feature::Subgroups if target.platform().enables_subgroups => "enable subgroups;\n",
            Feature::SubgroupSizeControl => "enable subgroup_size_control;\n",
            _ if !target.has(*feature) => "",
            Feature::ShaderF64 => "enable wgpu_f64;\n",
            Feature::ShaderI16 => "enable wgpu_int16;\n",
            Feature::CooperativeMatrix => "enable wgpu_cooperative_matrix;\n",
            Feature::BufferBindingArray if features.contains(&Feature::TextureBindingArray) => "",
            Feature::TextureBindingArray | Feature::BufferBindingArray => "enable wgpu_binding_array;\n",
            Feature::RayQuery => "enable wgpu_ray_query;\n",
            Feature::RayHitVertexReturn => "enable wgpu_ray_query_vertex_return;\n",
            Feature::MeshShader => "enable wgpu_mesh_shader;\n",
            Feature::ShaderPerVertex => "enable wgpu_per_vertex;\n",
            Feature::ShaderDrawIndex => "enable draw_index;\n",
            _ => "",
        });
    }
    // naga checks the uniformity of cooperative matrices under the rule for derivatives.
    if non_uniform.derivatives
        || target.has(Feature::CooperativeMatrix) && features.contains(&Feature::CooperativeMatrix)
    {
        text.push_str("diagnostic(off, derivative_uniformity);\n");
    }
    if non_uniform.subgroups {
        text.push_str("diagnostic(off, subgroup_uniformity);\n");
    }
    if !text.is_empty() {
        text.push('\n');
    }
    text
}

pub(crate) fn not_lowered(what: &str) -> Error {
    internal(format_args!("{what} was not lowered, and has no WGSL form"))
}

pub(crate) struct Printer<'m> {
    pub module: &'m Module,
    /// The text in progress: variables and functions.
    pub out: String,
    /// Sections that grow when the text first needs something in them.
    pub structs: String,
    pub constants: String,
    pub helpers: String,
    pub names: Names,
    /// The identifier of each value that is declared.
    pub values: Table<Value, Identifier>,
    pub functions: Table<Function, Identifier>,
    /// The identifier of each struct that is declared, and the index in `member_names` at which those of its members
    /// start.
    pub struct_names: Table<StructId, (Identifier, u32)>,
    pub member_names: Vec<Identifier>,
    pub helpers_defined: Vec<(Op, Type)>,
    pub printed_constants: Table<Value, bool>,
    pub inlining: &'m Inlining,
    pub features: Vec<Feature>,
    pub indent: usize,
    /// How deeply statements nest here, as Dawn counts.
    pub depth: usize,
    /// The first error. Printing goes on after it, and the text is thrown away.
    pub failure: Option<Error>,
}

impl Printer<'_> {
    pub fn push(&mut self, text: &str) {
        self.out.push_str(text);
    }

    pub fn push_number(&mut self, number: u32) {
        self.out.push_str(itoa::Buffer::new().format(number));
    }

    pub fn push_identifier(&mut self, identifier: Identifier) {
        self.out.push_str(self.names.text(identifier));
    }

    /// Gives a value its identifier.
    pub fn declare(&mut self, value: Value, kind: Kind, fallback: &str) -> Identifier {
        self.values[value] = self.names.declare(kind, self.module.text(self.module[value].name), fallback);
        self.values[value]
    }

    /// Moves what `print` prints out of the text in progress, to the end of a section.
    pub fn aside(&mut self, section: fn(&mut Self) -> &mut String, print: impl FnOnce(&mut Self)) {
        let start = self.out.len();
        print(self);
        let mut out = std::mem::take(&mut self.out);
        section(self).push_str(&out[start..]);
        out.truncate(start);
        self.out = out;
    }

    pub fn require(&mut self, feature: Feature) {
        if !self.features.contains(&feature) {
            self.features.push(feature);
        }
    }

    pub fn fail(&mut self, error: Error) {
        self.failure.get_or_insert(error);
    }
}
