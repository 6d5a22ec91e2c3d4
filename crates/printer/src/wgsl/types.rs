//! Types. A struct is declared when it is first named.

use super::{Printer, not_lowered};
use crate::names::{Identifier, Kind};
use spv2wgsl_ir::*;
use spv2wgsl_types::{Feature, TextureAccess, ViewDimension};

pub(crate) fn texture_name(out: &mut String, texture: Texture) {
    out.push_str(match texture.class {
        TextureClass::Sampled(_) => "texture_",
        TextureClass::Depth => "texture_depth_",
        TextureClass::Storage(..) => "texture_storage_",
    });
    out.push_str(match texture.dimension {
        _ if texture.multisampled => "multisampled_2d",
        ViewDimension::D2Array => "2d_array",
        ViewDimension::CubeArray => "cube_array",
        other => other.as_str(),
    });
    match texture.class {
        TextureClass::Sampled(scalar) => out.extend(["<", scalar.name(), ">"]),
        TextureClass::Depth => {}
        TextureClass::Storage(format, access) => {
            let access = match access {
                TextureAccess::ReadOnly => "read",
                TextureAccess::WriteOnly => "write",
                TextureAccess::ReadWrite => "read_write",
            };
            out.extend(["<", format.as_str(), ", ", access, ">"]);
        }
    }
}

/// A made-up name, written into `scratch`.
pub(super) fn numbered<'s>(scratch: &'s mut String, stem: &str, number: u32) -> &'s str {
    scratch.clear();
    scratch.extend([stem, itoa::Buffer::new().format(number)]);
    scratch
}

impl Printer<'_> {
    pub(super) fn ty(&mut self, ty: Type) {
        match self.module.types.kind(ty) {
            TypeKind::Vector(scalar, lanes) => {
                self.push("vec");
                self.push_number(lanes);
                self.scalar_suffix(scalar);
            }
            TypeKind::Scalar(scalar) => {
                self.note_scalar(scalar);
                self.push(scalar.name());
            }
            TypeKind::Matrix { scalar, columns, rows } => {
                self.push("mat");
                self.push_number(columns);
                self.push_char('x');
                self.push_number(rows);
                self.scalar_suffix(scalar);
            }
            TypeKind::Array(array) => self.array_type(array),
            TypeKind::Struct(id) => {
                let (name, _) = self.declared_struct(id);
                self.push_identifier(name);
            }
            TypeKind::Pointer(Space::Function, pointee) => {
                self.push("ptr<function, ");
                self.ty(pointee);
                self.push_char('>');
            }
            TypeKind::Atomic(scalar) => self.out.extend(["atomic<", scalar.name(), ">"]),
            TypeKind::Sampler { comparison } => self.push(if comparison { "sampler_comparison" } else { "sampler" }),
            TypeKind::Texture(texture) => texture_name(&mut self.out, texture),
            _ => self.fail(not_lowered("a pointer or image used as a value")),
        }
    }

    #[inline]
    pub(super) fn note_scalar(&mut self, scalar: Scalar) {
        if scalar == Scalar::F16 {
            self.require(Feature::ShaderF16);
        } else if scalar.is_emulated() {
            self.fail(not_lowered(scalar.name()));
        }
    }

    fn scalar_suffix(&mut self, scalar: Scalar) {
        self.note_scalar(scalar);
        match scalar {
            Scalar::Bool => self.push("<bool>"),
            Scalar::F32 => self.push_char('f'),
            Scalar::F16 => self.push_char('h'),
            Scalar::I32 => self.push_char('i'),
            _ => self.push_char('u'),
        }
    }

    fn array_type(&mut self, array: Array) {
        self.push("array<");
        self.ty(array.element);
        let open_length = self.values[self.module.resolve(array.sized_by)];
        if array.count > 0 {
            self.push(", ");
            if open_length.is_some() { self.push_identifier(open_length) } else { self.push_number(array.count) }
        }
        self.push_char('>');
    }

    /// The identifier of a member.
    pub(super) fn member(&mut self, id: StructId, index: u32) {
        let declaration = &self.module.types.structs[id];
        if declaration.predeclared {
            return self.push(self.module.text(declaration.members[index as usize].name));
        }
        let (_, first) = self.declared_struct(id);
        self.push_identifier(self.member_names[(first + index) as usize]);
    }

    #[inline]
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
        let name = self.names.declare(Kind::Global, module.text(*name), "Struct");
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
