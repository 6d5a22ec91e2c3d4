//! wgpu's binding arrays: their types and their elements.

use crate::names::{Kind, wrapped_type};
use crate::printer::Printer;
use spv2wgsl_ir::{Inst, Module, Space, TextureClass, Type, Value};
use spv2wgsl_types::Feature;

/// The only member of a struct that is made for an array's buffers.
const MEMBER: &str = "data";

/// naga takes only a struct for a buffer in an array, so anything that is printed otherwise gets one around it.
fn needs_struct(module: &Module, variable: Value) -> bool {
    let is_struct =
        module.types.struct_id(module.pointee(variable)).is_some_and(|id| wrapped_type(module, id).is_none());
    module.space(variable) != Some(Space::Handle) && !is_struct
}

impl Printer<'_> {
    pub(crate) fn binding_array_type(&mut self, variable: Value, length: u32) {
        let (module, element) = (self.module, self.module.pointee(variable));
        let is_handle = module.space(variable) == Some(Space::Handle);
        self.require(if is_handle { Feature::TextureBindingArray } else { Feature::BufferBindingArray });
        self.push("binding_array<");
        if needs_struct(module, variable) {
            self.struct_around(element)
        } else {
            self.ty(element)
        }
        self.push(", ");
        self.push_number(length);
        self.push(">");
    }

    fn struct_around(&mut self, ty: Type) {
        let name = self.names.declare(Kind::Global, "", "Buffer");
        self.aside(
            |p| &mut p.structs,
            |p| {
                p.push("struct ");
                p.push_identifier(name);
                p.out.extend([" {\n  ", MEMBER, ": "]);
                p.ty(ty);
                p.push(",\n}\n\n");
            },
        );
        self.push_identifier(name);
    }

    pub(crate) fn element(&mut self, inst: &Inst) {
        let (module, variable, index) = (self.module, inst.first(), inst.second());
        // naga asks for these wherever it cannot prove an index uniform, which it seldom can.
        if !module.is_constant(index) {
            self.require(match module.types.as_texture(inst.ty.pointee()).map(|texture| texture.class) {
                Some(TextureClass::Storage(..)) => Feature::StorageTextureArrayNonUniformIndexing,
                _ => Feature::SampledTextureAndStorageBufferArrayNonUniformIndexing,
            });
        }
        self.value(variable);
        self.selector(Type::VOID, module.index(index), index);
        if needs_struct(module, variable) {
            self.out.extend([".", MEMBER]);
        }
    }
}
