//! Types. A struct is declared when it is first named.

use super::{Printer, not_lowered};
use crate::names::{Identifier, Kind};
use spv2wgsl_ir::*;
use spv2wgsl_types::{Feature, TextureAccess, ViewDimension};

/// The type of a texture, in pieces.
pub(crate) fn texture_name(texture: Texture) -> [&'static str; 7] {
    let shape = match texture.dimension {
        _ if texture.multisampled => "multisampled_2d",
        ViewDimension::D2Array => "2d_array",
        ViewDimension::CubeArray => "cube_array",
        other => other.as_str(),
    };
    match texture.class {
        TextureClass::Sampled(scalar) => ["texture_", shape, "<", scalar.name(), ">", "", ""],
        TextureClass::Depth => ["texture_depth_", shape, "", "", "", "", ""],
        TextureClass::Storage(format, access) => {
            let access = match access {
                TextureAccess::ReadOnly => "read",
                TextureAccess::WriteOnly => "write",
                TextureAccess::ReadWrite => "read_write",
            };
            ["texture_storage_", shape, "<", format.as_str(), ", ", access, ">"]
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
        let digit = |number: u32| b'0' + number as u8;
        match self.module.types.kind(ty) {
            TypeKind::Vector(Scalar::Bool, lanes) => {
                self.out.push_ascii([b'v', b'e', b'c', digit(lanes)]);
                self.push("<bool>");
            }
            TypeKind::Vector(scalar, lanes) => {
                let suffix = self.suffix(scalar);
                self.out.push_ascii([b'v', b'e', b'c', digit(lanes), suffix]);
            }
            TypeKind::Matrix { scalar, columns, rows } => {
                let suffix = self.suffix(scalar);
                self.out.push_ascii([b'm', b'a', b't', digit(columns), b'x', digit(rows), suffix]);
            }
            kind => self.other_type(kind),
        }
    }

    #[inline(never)]
    fn other_type(&mut self, kind: TypeKind) {
        match kind {
            TypeKind::Scalar(scalar) => {
                self.note_scalar(scalar);
                self.push(scalar.name());
            }
            TypeKind::Array(array) => self.array_type(array),
            TypeKind::Struct(id) => {
                let (name, _) = self.declared_struct(id);
                self.push_identifier(name);
            }
            TypeKind::Pointer(Space::Function, pointee) => {
                self.push("ptr<function, ");
                self.ty(pointee);
                self.push(">");
            }
            TypeKind::Atomic(scalar) => self.out.push_all(&["atomic<", scalar.name(), ">"]),
            TypeKind::Sampler { comparison } => self.push(if comparison { "sampler_comparison" } else { "sampler" }),
            TypeKind::Texture(texture) => self.out.push_all(&texture_name(texture)),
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

    /// The letter that stands for a number type in the name of a vector or matrix.
    #[inline]
    fn suffix(&mut self, scalar: Scalar) -> u8 {
        self.note_scalar(scalar);
        match scalar {
            Scalar::F32 => b'f',
            Scalar::F16 => b'h',
            Scalar::I32 => b'i',
            _ => b'u',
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
        self.push(">");
    }

    /// A dot and the identifier of a member.
    pub(super) fn member(&mut self, id: StructId, index: u32) {
        self.push(".");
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
