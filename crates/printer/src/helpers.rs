//! Defines a helper function for a type, when the text first calls it.

use crate::names::HELPER_PREFIX;
use crate::printer::{Printer, not_lowered};
use crate::templates::{TEMPLATES, Template, helper_named};
use spv2wgsl_ir::{Family, Op, Scalar, Type};

impl Printer<'_> {
    /// Prints the name of the helper for an operation whose first operand has this type.
    pub(crate) fn helper(&mut self, op: Op, ty: Type) {
        self.out.extend([HELPER_PREFIX, op.name()]);
        if op.family() != Family::WideInteger {
            self.push("_");
            match ty.shape() {
                Some((Scalar::Bool, lanes @ 2..)) => self.out.extend(["vec", &lanes.to_string(), "b"]),
                _ => self.ty(ty),
            }
            if let Some(bracket) = self.out.strip_suffix('>').and_then(|text| text.rfind('<')) {
                let arguments = self.out.split_off(bracket);
                self.out.extend(arguments.chars().filter(char::is_ascii_alphanumeric));
            }
        }
        if self.helpers_defined.contains(&(op, ty)) {
            return;
        }
        self.helpers_defined.push((op, ty));
        let parts = self.module.types.part_count(ty);
        let fits = |template: &&Template| template.op == op && template.columns.is_none_or(|columns| columns == parts);
        let Some(template) = TEMPLATES.iter().find(fits) else {
            return self.fail(not_lowered(op.name()));
        };
        self.aside(
            |p| &mut p.helpers,
            |p| {
                p.instantiate(template.text, ty);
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
                "S" => self.suffix(self.module.types.part(ty, None).and_then(Type::scalar).unwrap_or(Scalar::F32)),
                _ => match helper_named(word) {
                    Some(op) => self.helper(op, ty),
                    None => self.fail(not_lowered(word)),
                },
            }
        }
        self.push(template);
    }
}
