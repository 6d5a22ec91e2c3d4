//! The three stages of [`translate`](crate::translate), for tools that look between them.
//!
//! ```
//! use spv2wgsl::{Options, stages};
//!
//! # fn main() -> Result<(), spv2wgsl::Error> {
//! # let words = [0x0723_0203, 0x10000, 0, 5, 0, 0x5000f, 5, 1, 0x6e69_616d, 0, 0x60010, 1, 17, 8, 1, 1,
//! #     0x20013, 2, 0x30021, 3, 2, 0x50036, 2, 1, 0, 3, 0x200f8, 4, 0x100fd, 0x10038];
//! let options = Options::default();
//! let mut module = stages::parse(&words, &options)?;
//! assert!(stages::to_text(&module).contains("@workgroup_size(8u, 1u, 1u)"));
//!
//! stages::lower(&mut module, &options)?;
//! assert_eq!(stages::print(&module, &options)?.wgsl, "@compute @workgroup_size(8)\nfn main() {}\n");
//! # Ok(())
//! # }
//! ```

use crate::{Error, Options, Translation};
use spv2wgsl_bindings::{Sharing, adopt};
use spv2wgsl_lower::Context;
use spv2wgsl_reflect::Printed;

/// A module between two stages. [`to_text`] shows what is in it.
#[derive(Clone, Debug)]
pub struct Module(pub(crate) spv2wgsl_ir::Builder);

/// Reads SPIR-V words, in the machine's byte order.
///
/// Where the rest can be read without something that WebGPU lacks, the refusal waits for [`lower`], which adds its own.
pub fn parse(words: &[u32], options: &Options) -> Result<Module, Error> {
    spv2wgsl_parser::parse(words, options).map(Module)
}

/// Rewrites a parsed module into what WGSL can say.
pub fn lower(module: &mut Module, options: &Options) -> Result<(), Error> {
    spv2wgsl_lower::lower(&mut module.0, Context::new(options))
}

/// Prints a lowered module, and describes its interface.
pub fn print(module: &Module, options: &Options) -> Result<Translation, Error> {
    print_sharing(module, options, Sharing::Host)
}

pub(crate) fn print_sharing(
    Module(module): &Module,
    options: &Options,
    sharing: Sharing,
) -> Result<Translation, Error> {
    let uses = module.uses();
    let wgsl = spv2wgsl_printer::to_wgsl(module, uses.of_entry_points(module), options)?;
    let printed = Printed {
        function_name: &|function| wgsl.function_name(function).to_owned(),
        variable_name: &|global| wgsl.variable_name(module[global].value).to_owned(),
        features: &wgsl.features,
    };
    let mut reflection = spv2wgsl_reflect::reflect(module, &uses, &printed, options);
    adopt(&mut reflection, options, sharing)?;
    spv2wgsl_reflect::check_entries(&reflection)?;
    if reflection.shared_layout {
        spv2wgsl_reflect::count_unused(&mut reflection)?;
    }
    Ok(Translation { wgsl: wgsl.text, reflection })
}

/// The intermediate representation of a module at any stage, as text. The notation may change in any release.
pub fn to_text(module: &Module) -> String {
    spv2wgsl_ir::text::to_text(&module.0, spv2wgsl_ir::text::Detail::Declarations)
}
