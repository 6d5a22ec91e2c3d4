//! The functions in `helpers/*.wgsl`, which stand in for what WGSL lacks.
//!
//! Each is named `#` and its operation, and a blank line ends it. In it, `$T` is the type of the first argument; `$B`,
//! `$U` and `$F` are that type with `bool`, `u32` and `f32` lanes; `$S` is the suffix of its scalar; and `#name` is
//! another helper for the same type. The comments before a function are not printed.

use spv2wgsl_ir::{Op, Spelling};
use std::sync::LazyLock;

const FILES: [&str; 6] = [
    include_str!("helpers/floats.wgsl"),
    include_str!("helpers/integers.wgsl"),
    include_str!("helpers/matrices.wgsl"),
    include_str!("helpers/runtime.wgsl"),
    include_str!("helpers/small_floats.wgsl"),
    include_str!("helpers/wide.wgsl"),
];

pub(crate) struct Template {
    pub op: Op,
    /// If it is only for square matrices of one size, that size.
    pub columns: Option<u32>,
    pub text: &'static str,
}

pub(crate) static TEMPLATES: LazyLock<Vec<Template>> =
    LazyLock::new(|| FILES.iter().flat_map(|file| file.split("\n\n")).filter_map(Template::read).collect());

impl Template {
    fn read(paragraph: &'static str) -> Option<Self> {
        let text = paragraph[paragraph.find("fn #")?..].trim_end();
        let (name, parameters) = text.strip_prefix("fn #")?.split_once('(')?;
        let columns = parameters.strip_prefix("m: mat").and_then(|size| size.chars().next()?.to_digit(10));
        Some(Self { op: helper_named(name)?, columns, text })
    }

    /// The built-in functions and the types that it calls, which no name from the module may hide.
    pub fn callees(&self) -> impl Iterator<Item = &'static str> + use<> {
        let is_in_name = |c: char| c.is_ascii_alphanumeric() || "_#$".contains(c);
        let before_parenthesis = self.text.split_inclusive('(').filter_map(|piece| piece.strip_suffix('('));
        let names = before_parenthesis.filter_map(move |piece| piece.rsplit(|c| !is_in_name(c)).next());
        names.filter(|name| name.starts_with(|c: char| c.is_ascii_alphabetic()))
    }
}

pub(crate) fn helper_named(name: &str) -> Option<Op> {
    Op::ALL.iter().copied().find(|op| op.spelling() == Spelling::Helper && op.name() == name)
}

#[cfg(test)]
mod tests {
    use super::{Op, Spelling, TEMPLATES};

    #[test]
    fn every_helper_operation_has_a_template() {
        for &op in Op::ALL.iter().filter(|op| op.spelling() == Spelling::Helper) {
            assert!(TEMPLATES.iter().any(|template| template.op == op), "helpers/*.wgsl has no `fn #{}`", op.name());
        }
    }

    #[test]
    fn a_built_in_that_only_a_helper_calls_is_found() {
        assert!(TEMPLATES.iter().flat_map(|template| template.callees()).any(|name| name == "countLeadingZeros"));
    }
}
