//! Types. A struct is declared when it is first named.

use crate::names::{Identifier, Kind, type_name, wrapped_type};
use crate::printer::{Printer, not_lowered};
use spv2wgsl_ir::{Array, Scalar, Space, Struct, StructId, Type, TypeKind};
use spv2wgsl_types::Feature;
use std::fmt::Write;

/// A made-up name, written into `scratch`.
pub(crate) fn numbered<'s>(scratch: &'s mut String, stem: &str, number: u32) -> &'s str {
    scratch.clear();
    scratch.extend([stem, itoa::Buffer::new().format(number)]);
    scratch
}

impl Printer<'_> {
    pub(crate) fn ty(&mut self, ty: Type) {
        let digit = |number: u32| char::from(b'0' + number as u8);
        match self.module.types.kind(ty) {
            TypeKind::Vector(scalar, lanes) => {
                self.push("vec");
                self.out.push(digit(lanes));
                self.suffix(scalar);
            }
            TypeKind::Matrix { scalar, columns, rows } => {
                self.push("mat");
                self.out.extend([digit(columns), 'x', digit(rows)]);
                self.suffix(scalar);
            }
            TypeKind::Scalar(scalar) => {
                self.note_scalar(scalar);
                self.push(scalar.name());
            }
            TypeKind::Array(array) => self.array_type(array),
            // Of the predeclared structs, only those of ray queries have a name that a program can write.
            TypeKind::Struct(id) if self.module.types.structs[id].predeclared => {
                self.require(Feature::RayQuery);
                self.push(self.module.text(self.module.types.structs[id].name))
            }
            TypeKind::Struct(id) => match wrapped_type(self.module, id) {
                Some(inner) => self.ty(inner),
                None => {
                    let (name, _) = self.declared_struct(id);
                    self.push_identifier(name);
                }
            },
            TypeKind::Pointer(Space::Function, pointee) => {
                self.push("ptr<function, ");
                self.ty(pointee);
                self.push(">");
            }
            TypeKind::Atomic(scalar) => self.atomic_type(scalar),
            TypeKind::Sampler { comparison } => self.push(if comparison { "sampler_comparison" } else { "sampler" }),
            TypeKind::Texture(texture) => _ = write!(self.out, "{texture}"),
            TypeKind::Ray(ray) => {
                self.require(Feature::RayQuery);
                if ray.has_vertices() {
                    self.require(Feature::RayHitVertexReturn);
                }
                self.push(ray.name());
            }
            _ => match self.module.types.as_cooperative(ty) {
                Some(matrix) => self.cooperative_type(matrix),
                None => self.fail(not_lowered("a pointer or image used as a value")),
            },
        }
    }

    pub(crate) fn note_scalar(&mut self, scalar: Scalar) {
        if scalar == Scalar::F16 {
            self.require(Feature::ShaderF16);
        } else if scalar.is_double() {
            self.require(Feature::ShaderF64);
        } else if self.module.types.is_native(scalar.into()) {
            self.require(if scalar.bits() == 16 { Feature::ShaderI16 } else { Feature::ShaderInt64 });
        } else if scalar.is_nonstandard_int() {
            self.fail(not_lowered(scalar.name()));
        }
    }

    /// Prints what stands for a scalar type at the end of the name of a vector or matrix.
    pub(crate) fn suffix(&mut self, scalar: Scalar) {
        self.note_scalar(scalar);
        match scalar {
            Scalar::F32 => self.out.push('f'),
            Scalar::F16 => self.out.push('h'),
            Scalar::I32 => self.out.push('i'),
            Scalar::U32 => self.out.push('u'),
            _ => self.out.extend(["<", scalar.name(), ">"]),
        }
    }

    fn array_type(&mut self, array: Array) {
        self.push("array<");
        self.ty(array.element);
        let open_length = self.values[array.sized_by];
        if array.count > 0 {
            self.push(", ");
            if open_length.is_some() { self.push_identifier(open_length) } else { self.push_number(array.count) }
        }
        self.push(">");
    }

    /// A dot and the identifier of a member, or nothing if its struct is left out.
    pub(crate) fn member(&mut self, id: StructId, index: u32) {
        if wrapped_type(self.module, id).is_some() {
            return;
        }
        self.push(".");
        let declaration = &self.module.types.structs[id];
        if declaration.predeclared {
            return self.push(self.module.text(declaration.members[index as usize].name));
        }
        let (_, first) = self.declared_struct(id);
        self.push_identifier(self.member_names[(first + index) as usize]);
    }

    fn declared_struct(&mut self, id: StructId) -> (Identifier, u32) {
        if !self.struct_names[id].0.is_some() {
            self.declare_struct(id);
        }
        self.struct_names[id]
    }

    fn declare_struct(&mut self, id: StructId) {
        let module = self.module;
        let Struct { name, members, .. } = &module.types.structs[id];
        let (first, mark) = (self.member_names.len(), self.names.mark());
        let mut scratch = String::new();
        for (index, member) in members.iter().enumerate() {
            let fallback = match member.attributes.and_then(|attributes| attributes.location) {
                _ if member.name.is_some() => "m",
                Some(location) => numbered(&mut scratch, "location", location),
                None => numbered(&mut scratch, "m", index as u32),
            };
            self.member_names.push(self.names.declare(Kind::Member, module.text(member.name), fallback));
        }
        self.names.release(mark);
        let mut wanted = type_name(module.text(*name));
        // A buffer may have the name of its block.
        if wanted.starts_with(|c: char| c.is_ascii_lowercase()) && self.names.is_taken(wanted) {
            scratch = wanted[..1].to_ascii_uppercase() + &wanted[1..];
            wanted = &scratch;
        }
        let name = self.names.declare(Kind::Global, wanted, "Struct");
        self.struct_names[id] = (name, first as u32);

        self.aside(
            |p| &mut p.structs,
            |p| {
                p.push("struct ");
                p.push_identifier(name);
                p.push(" {\n");
                for (index, member) in members.iter().enumerate() {
                    p.push("  ");
                    if let Some(attributes) = member.attributes {
                        p.attributes(attributes);
                    }
                    if member.size > 0 {
                        p.push("@size(");
                        p.push_number(member.size);
                        p.push(") ");
                    }
                    p.push_identifier(p.member_names[first + index]);
                    p.push(": ");
                    p.ty(member.ty);
                    p.push(",\n");
                }
                p.push(if members.is_empty() { "  empty: u32,\n}\n\n" } else { "}\n\n" });
            },
        );
    }
}
