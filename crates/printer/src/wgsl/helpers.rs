//! Defines a function of `helpers.wgsl` for a type, when the text first calls it.

use super::{Printer, not_lowered};
use crate::names::HELPER_PREFIX;
use spv2wgsl_ir::*;

const TEMPLATES: &str = include_str!("helpers.wgsl");

fn template(op: Op, columns: u32) -> Option<&'static str> {
    let overload = if op == Op::Inverse { format!("m: mat{columns}") } else { String::new() };
    let rest = &TEMPLATES[TEMPLATES.find(&format!("fn #{}({overload}", op.name()))?..];
    Some(&rest[..rest.find("\n}")? + 2])
}

impl Printer<'_> {
    /// Prints the name of the helper for an operation whose first operand has this type.
    pub(super) fn helper(&mut self, op: Op, ty: Type) {
        self.out.push_all(&[HELPER_PREFIX, op.name()]);
        if !OpSet::range(Op::Add64, Op::FloatToU64).has(op) {
            self.push("_");
            match ty.shape() {
                Some((Scalar::Bool, lanes @ 2..)) => self.out.push_all(&["vec", &lanes.to_string(), "b"]),
                _ => self.ty(ty),
            }
        }
        if self.helpers_defined.contains(&(op, ty)) {
            return;
        }
        self.helpers_defined.push((op, ty));
        let Some(template) = template(op, self.module.types.part_count(ty)) else {
            return self.fail(not_lowered(op.name()));
        };
        self.aside(
            |p| &mut p.helpers,
            |p| {
                p.instantiate(template, ty);
                p.push("\n\n");
            },
        );
    }

    fn instantiate(&mut self, mut template: &str, ty: Type) {
        while let Some(at) = template.find(['$', '#']) {
            self.push(&template[..at]);
            let (marker, rest) = template[at..].split_at(1);
            let (word, after) = rest.split_at(if marker == "$" { 1 } else { rest.find('(').unwrap_or(0) });
            template = after;
            match word {
                "T" => self.ty(ty),
                "B" => self.ty(ty.with_scalar(Scalar::Bool)),
                "U" => self.ty(ty.with_scalar(Scalar::U32)),
                "F" => self.ty(ty.with_scalar(Scalar::F32)),
                "S" => self.push(if self.module.types.contains(ty, Contains::F16) { "h" } else { "f" }),
                _ => match Op::ALL.iter().find(|op| op.spelling() == Spelling::Helper && op.name() == word) {
                    Some(&op) => self.helper(op, ty),
                    None => self.fail(not_lowered(word)),
                },
            }
        }
        self.push(template);
    }
}
