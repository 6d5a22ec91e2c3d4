//! The IR as text. `docs/ir.md` describes the notation.
//!
//! The text holds the whole program but for word offsets, and the source names that only the reflection shows.

mod notation;
#[cfg(feature = "parse-text")]
mod parse;
mod print;
mod spelling;

#[cfg(feature = "parse-text")]
pub use parse::parse;
pub use print::to_text;
pub(crate) use spelling::type_text;

/// How much the text says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// What a person needs. A resource has its type, group and binding, as in WGSL, and the second `%x` is `%x_1`.
    Declarations,
    /// What it takes to parse the same module back. A resource also has what it stands for in the SPIR-V, and the
    /// second `%x` is `%x.1`, which no name can be mistaken for.
    Everything,
}
