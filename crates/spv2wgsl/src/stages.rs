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

/// The intermediate representation. It may change in any release.
pub use spv2wgsl_ir as ir;
pub use spv2wgsl_parser::parse;
pub use spv2wgsl_printer::to_text;

/// Rewrites a parsed module into what WGSL can say.
pub fn lower(module: &mut ir::Module, options: &Options) -> Result<(), Error> {
    spv2wgsl_lower::lower(module, spv2wgsl_lower::Context::new(options))
}

/// Prints a lowered module, and describes its interface.
pub fn print(module: &ir::Module, options: &Options) -> Result<Translation, Error> {
    let mut wgsl = spv2wgsl_printer::to_wgsl(module, options)?;
    let features = std::mem::take(&mut wgsl.features);
    let entry_names = module.entry_points.iter().map(|entry| wgsl.function_name(entry.function)).collect();
    let variable_name = |global: ir::Global| wgsl.variable_name(module[global].value);
    let reflection = spv2wgsl_lower::reflect(module, entry_names, variable_name, features);
    Ok(Translation { wgsl: wgsl.text, reflection })
}
