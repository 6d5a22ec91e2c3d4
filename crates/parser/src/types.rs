//! Type declarations.

use crate::Parser;
use crate::annotations::{self, Note};
use crate::binary::{self, Instruction, known};
use crate::ids::{Definition, is_not};
use spirv::{Decoration, ImageFormat, Op as Spv, StorageClass};
use spv2wgsl_ir::{
    Array, Contains, Decorations, Dim, Image, Inst, Member, MemoryFlags, RayType, Result, Scalar, Space, Struct, Type,
    TypeKind, Value, limit, limits, malformed, unsupported, untranslated,
};
use spv2wgsl_types::{Feature, StorageFormat};

impl Parser<'_> {
    pub(crate) fn type_declaration(&mut self, op: Spv, inst: Instruction<'_>) -> Result {
        let ([id], operands) = inst.split()?;
        let ty = match (op, operands) {
            (Spv::TypeVoid, []) => Type::VOID,
            (Spv::TypeBool, []) => Type::BOOL,
            (Spv::TypeInt, &[bits, signed]) => {
                let scalar = Scalar::int(bits, signed != 0);
                let scalar = scalar.ok_or_else(|| unsupported(format_args!("{bits}-bit integers")))?;
                self.code.has_wide_type |= scalar.bits() == 64;
                let has = |feature| self.options.device_has(feature);
                if bits == 16 && has(Feature::ShaderI16) || bits == 64 && has(Feature::ShaderInt64) {
                    self.b.types.make_native(scalar);
                }
                scalar.into()
            }
            (Spv::TypeFloat, [16]) => Scalar::F16.into(),
            (Spv::TypeFloat, [32]) => Type::F32,
            (Spv::TypeFloat, [64]) if self.options.target.has(Feature::ShaderF64) => {
                self.declares_doubles = true;
                Scalar::F64.into()
            }
            (Spv::TypeFloat, [64]) => return Err(crate::capabilities::float64()),
            (Spv::TypeFloat, [bits]) => return Err(unsupported(format_args!("{bits}-bit floats"))),
            (Spv::TypeFloat, &[bits, encoding]) => self.small_float_type(id, bits, encoding)?,
            (Spv::TypeVector, &[lane, lanes]) => match (self.ty(lane)?.shape(), lanes) {
                (Some((scalar, 1)), 2..=4) => {
                    self.inherit_encoding(lane, id);
                    Type::vector(scalar, lanes)
                }
                (Some((_, 1)), 5..) => return Err(unsupported(format_args!("vectors of {lanes} components"))),
                _ => return Err(malformed("a vector has 2 to 4 scalars")),
            },
            (Spv::TypeMatrix, &[column, columns]) => match (self.ty(column)?.shape(), columns) {
                (Some((scalar, rows @ 2..)), 2..=4) if scalar.is_float() => Type::matrix(scalar, columns, rows),
                _ if self.encodings.contains_key(&column) => {
                    return Err(untranslated("a matrix of `bfloat16` or of smaller floats"));
                }
                _ => return Err(malformed("a matrix has 2 to 4 float vectors")),
            },
            (Spv::TypeArray, &[element, length]) => self.array(id, element, Some(length))?,
            (Spv::TypeRuntimeArray, &[element]) => self.array(id, element, None)?,
            (Spv::TypeStruct, members) => self.structure(id, members)?,
            (Spv::TypeSampler, []) => self.b.types.intern(TypeKind::Sampler { comparison: false }),
            (Spv::TypeRayQueryKHR, []) => self.ray_type(RayType::Query)?,
            (Spv::TypeAccelerationStructureKHR, []) => self.ray_type(RayType::SpirvStructure)?,
            (Spv::TypeImage, _) => {
                let image = self.image(operands)?;
                self.b.types.intern(TypeKind::Image(image))
            }
            (Spv::TypeSampledImage, &[image]) => match self.b.types.kind(self.ty(image)?) {
                TypeKind::Image(image) => self.b.types.intern(TypeKind::SampledImage(image)),
                _ => return Err(is_not(image, "an image type")),
            },
            _ => return Err(malformed("the type has the wrong number of operands")),
        };
        if !ty.is_numeric() {
            self.check_type_limits(ty)?;
        }
        self.ids.define(id, Definition::Type(ty))
    }

    /// Makes 64-bit integers native if the code has doubles, since wgpu can cast those to nothing else.
    pub(crate) fn note_doubles(&mut self) {
        if !self.options.target.has(Feature::ShaderF64) || !self.declares_doubles {
            return;
        }
        let (module, mut found) = (&self.b, false);
        let has_double = |&value: &Value| module.types.contains(module.pointee(value), Contains::F64);
        let mut look = |value, _: &Inst| found |= has_double(&value) || module.args(value).iter().any(has_double);
        module.visit(module.root, &mut look);
        module.visit_functions(look);
        if found {
            self.b.types.make_native(Scalar::U64);
        }
    }

    fn check_type_limits(&self, ty: Type) -> Result {
        let types = &self.b.types;
        if types.depth(ty) > limits::TYPE_DEPTH {
            Err(limit("the nesting of types", limits::TYPE_DEPTH))
        } else if types.nodes(ty) > limits::TYPE_NODES {
            Err(limit("the number of members in a type, at all depths,", limits::TYPE_NODES))
        } else if types.layout(ty).size as usize > limits::TYPE_BYTES {
            Err(limit("the size of a type in bytes", limits::TYPE_BYTES))
        } else {
            Ok(())
        }
    }

    /// The type of an element or member.
    fn part_type(&self, id: u32) -> Result<Type> {
        match self.ty(id)? {
            Type::VOID => Err(malformed("a composite cannot hold void")),
            ty if self.b.types.contains(ty, Contains::POINTER) => Err(untranslated("a pointer in a struct or array")),
            ty if self.b.types.contains(ty, Contains::RAY) => Err(crate::rays::query_as_data()),
            ty => Ok(ty),
        }
    }

    fn array(&mut self, id: u32, element: u32, length: Option<u32>) -> Result<Type> {
        if self.pointers.address_types.contains(&element) {
            self.pointers.address_types.insert(id);
        }
        let element = self.part_type(element)?;
        let stride = self.decoration(id, Decoration::ArrayStride).unwrap_or(0);
        let mut array = Array { element, count: 0, stride, sized_by: Value::NONE };
        if let Some(length) = length {
            let value = self.value(length)?;
            let count = self.b.index(self.specialization.default(value)).filter(|_| self.b.ty(value).is_int());
            let count = count.filter(|&count| count > 0);
            array.count = count.ok_or_else(|| self.not_positive(length, "the length of an array"))?;
            array.sized_by = if self.b.is_constant(value) { Value::NONE } else { value };
        }
        let ty = self.b.types.intern(TypeKind::Array(array));
        if self.annotations.buffer_blocks[element] {
            self.annotations.buffer_blocks[ty] = true;
        }
        Ok(ty)
    }

    fn structure(&mut self, id: u32, member_ids: &[u32]) -> Result<Type> {
        if member_ids.len() > limits::STRUCT_MEMBERS {
            return Err(limit("the number of members of a struct", limits::STRUCT_MEMBERS));
        }
        let mut members = Vec::with_capacity(member_ids.len());
        for &member in member_ids {
            let ty = self.part_type(member)?;
            // Passes look only at the members of a block itself, so each speaks for those inside it.
            let memory = self.b.types.member_flags(ty) & MemoryFlags::VOLATILE;
            members.push(Member {
                ty,
                is_address: self.pointers.address_types.contains(&member),
                decorations: Decorations { memory, ..Decorations::default() },
                ..Member::default()
            });
        }
        let mut buffer_block = false;
        for annotation in self.annotations_of(id) {
            let Some(index) = annotation.member else {
                buffer_block |= matches!(annotation.note, Note::Decoration(Decoration::BufferBlock, _));
                continue;
            };
            match (annotation.note, members.get_mut(index as usize)) {
                (Note::MemberName(name), Some(member)) => member.name = name,
                (Note::MemberName(_), None) => {}
                (_, None) => return Err(malformed(format!("a decoration names member {index}, which is not there"))),
                (Note::Decoration(decoration, operand), Some(member)) => match decoration {
                    Decoration::Offset => member.offset = Some(operand),
                    Decoration::MatrixStride => member.matrix.stride = operand,
                    Decoration::RowMajor => member.matrix.row_major = true,
                    _ => annotations::apply(&mut member.decorations, decoration, operand)?,
                },
            }
        }
        let ty = self.b.types.new_struct(Struct { name: self.ids.entry(id).name, members, predeclared: false });
        if buffer_block {
            self.annotations.buffer_blocks[ty] = true;
        }
        if self.annotations.has_workgroup_blocks {
            self.annotations.blocks[ty] = self.decoration(id, Decoration::Block).is_some();
        }
        Ok(ty)
    }

    pub(crate) fn pointer_type(&self, class: StorageClass, pointee: u32) -> Result<Type> {
        let (space, pointee) = (space(class)?, self.ty(pointee)?);
        if pointee.pointee().is_pointer() {
            return Err(untranslated("a pointer to a pointer to a pointer"));
        }
        let is_buffer_block = space == Space::Uniform && self.annotations.buffer_blocks[pointee];
        Ok(pointee.pointer(if is_buffer_block { Space::Storage } else { space }))
    }

    fn image(&mut self, operands: &[u32]) -> Result<Image> {
        let ([sampled_type, dim, _depth, arrayed, multisampled, sampled, format], _) = binary::split(operands)?;
        let sampled_type = match self.ty(sampled_type)?.shape() {
            Some((scalar @ (Scalar::F32 | Scalar::I32 | Scalar::U32), 1)) => scalar,
            Some((Scalar::U64, 1)) if sampled == 2 && self.options.target.has(Feature::TextureInt64Atomic) => {
                self.b.types.make_native(Scalar::U64);
                Scalar::U64
            }
            _ => return Err(unsupported("an image whose sampled type is not a 32-bit number")),
        };
        let dim = match known(spirv::Dim::from_u32, dim, "image dimension")? {
            spirv::Dim::Dim1D => Dim::D1,
            spirv::Dim::Dim2D => Dim::D2,
            spirv::Dim::Dim3D => Dim::D3,
            spirv::Dim::DimCube => Dim::Cube,
            spirv::Dim::DimSubpassData => Dim::Subpass,
            spirv::Dim::DimBuffer => Dim::Buffer,
            other => return Err(unsupported(format_args!("an image of dimension {other:?}"))),
        };
        let (arrayed, multisampled, storage) = (arrayed != 0, multisampled != 0, sampled == 2 && dim != Dim::Subpass);
        match dim {
            _ if !matches!(sampled, 1 | 2) => Err(malformed("an image must say whether it is sampled")),
            _ if multisampled && arrayed => Err(unsupported("a multisampled array texture")),
            Dim::Subpass if sampled_type == Scalar::U64 => Err(unsupported("an input attachment of 64-bit integers")),
            _ if multisampled && storage => Err(unsupported("a multisampled storage image")),
            Dim::D1 | Dim::D3 | Dim::Cube | Dim::Buffer if multisampled => {
                Err(malformed("only a 2D image can be multisampled"))
            }
            Dim::D3 | Dim::Subpass | Dim::Buffer if arrayed => {
                Err(malformed("an image of this dimension cannot be arrayed"))
            }
            _ => {
                let format = if storage || dim == Dim::Buffer { storage_format(format)? } else { None };
                if format.is_some_and(|format| !sampled_type.suits(format)) {
                    return Err(malformed("an image's format does not fit its sampled type"));
                }
                Ok(Image { sampled_type, dim, arrayed, multisampled, storage, format })
            }
        }
    }
}

pub(crate) fn space(class: StorageClass) -> Result<Space> {
    Ok(match class {
        StorageClass::Function => Space::Function,
        StorageClass::Private => Space::Private,
        StorageClass::Workgroup => Space::Workgroup,
        StorageClass::Uniform => Space::Uniform,
        StorageClass::StorageBuffer => Space::Storage,
        StorageClass::PushConstant => Space::Immediate,
        StorageClass::UniformConstant => Space::Handle,
        StorageClass::Input => Space::Input,
        StorageClass::Output => Space::Output,
        StorageClass::TaskPayloadWorkgroupEXT if Feature::MeshShader.is_built() => Space::TaskPayload,
        StorageClass::Image => return Err(untranslated("a pointer to a texel that is copied, stored or passed")),
        _ => return Err(unsupported(format_args!("the storage class {class:?}"))),
    })
}

fn storage_format(format: u32) -> Result<Option<StorageFormat>> {
    use {ImageFormat as Vulkan, StorageFormat::*};
    Ok(Some(match known(ImageFormat::from_u32, format, "image format")? {
        Vulkan::Unknown => return Ok(None),
        Vulkan::Rgba32f => Rgba32Float,
        Vulkan::Rgba16f => Rgba16Float,
        Vulkan::R32f => R32Float,
        Vulkan::Rgba8 => Rgba8Unorm,
        Vulkan::Rgba8Snorm => Rgba8Snorm,
        Vulkan::Rg32f => Rg32Float,
        Vulkan::Rg16f => Rg16Float,
        Vulkan::R11fG11fB10f => Rg11b10Ufloat,
        Vulkan::R16f => R16Float,
        Vulkan::Rgba16 => Rgba16Unorm,
        Vulkan::Rgb10A2 => Rgb10a2Unorm,
        Vulkan::Rg16 => Rg16Unorm,
        Vulkan::Rg8 => Rg8Unorm,
        Vulkan::R16 => R16Unorm,
        Vulkan::R8 => R8Unorm,
        Vulkan::Rgba16Snorm => Rgba16Snorm,
        Vulkan::Rg16Snorm => Rg16Snorm,
        Vulkan::Rg8Snorm => Rg8Snorm,
        Vulkan::R16Snorm => R16Snorm,
        Vulkan::R8Snorm => R8Snorm,
        Vulkan::Rgba32i => Rgba32Sint,
        Vulkan::Rgba16i => Rgba16Sint,
        Vulkan::Rgba8i => Rgba8Sint,
        Vulkan::R32i => R32Sint,
        Vulkan::Rg32i => Rg32Sint,
        Vulkan::Rg16i => Rg16Sint,
        Vulkan::Rg8i => Rg8Sint,
        Vulkan::R16i => R16Sint,
        Vulkan::R8i => R8Sint,
        Vulkan::Rgba32ui => Rgba32Uint,
        Vulkan::Rgba16ui => Rgba16Uint,
        Vulkan::Rgba8ui => Rgba8Uint,
        Vulkan::R32ui => R32Uint,
        Vulkan::Rgb10a2ui => Rgb10a2Uint,
        Vulkan::Rg32ui => Rg32Uint,
        Vulkan::Rg16ui => Rg16Uint,
        Vulkan::Rg8ui => Rg8Uint,
        Vulkan::R16ui => R16Uint,
        Vulkan::R8ui => R8Uint,
        Vulkan::R64ui => R64Uint,
        Vulkan::R64i => return Err(unsupported("the image format R64i")),
    }))
}
