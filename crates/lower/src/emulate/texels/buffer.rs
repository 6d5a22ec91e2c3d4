//! Declares the buffer of a texel buffer or an image, and finds its size and its texels.

use super::formats;
use spv2wgsl_ir::{
    Builder, Descriptor, Dim, Global, GlobalData, Image, Member, MemoryFlags, Module, Name, Op, Resource, ResourceKind,
    Scalar, Space, Struct, Swizzle, TextureSource, Type, Value,
};
use spv2wgsl_types::{StorageFormat, Texels};

/// The members of an image's block.
const SIZE: u32 = 0;
const ROW_LENGTH: u32 = 1;
const TEXELS: u32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Buffer {
    pub variable: Value,
    /// The uniform that holds the number of texels, where the size of the binding does not tell.
    count: Value,
    image: Image,
    texels: Texels,
}

impl Buffer {
    /// The buffer that replaces a variable, if one does.
    pub fn declare(module: &mut Module, texture: Global) -> Option<Self> {
        let &Resource {
            kind: ResourceKind::Texture(TextureSource { descriptor, image, .. }),
            texels: Some(texels),
            ..
        } = module.resource_of(texture)?
        else {
            return None;
        };
        let element = formats::stored_type(texels.format, image.sampled_type);
        let array = module.types.strided_array(element, 0, texels.bytes);
        let block = if texels.is_image() { image_block(module, texels.format, array) } else { array };
        let name = module[module[texture].value].name;
        let variable = add_variable(module, texture, Space::Storage, name, ResourceKind::Buffer { descriptor, block });
        if let Some(global) = module.as_global(variable).filter(|_| !image.storage) {
            module[global].decorations.memory |= MemoryFlags::NON_WRITABLE;
        }
        let is_narrow = !texels.is_image() && texels.bytes < 4;
        let count = if is_narrow { declare_count(module, texture, descriptor) } else { Value::NONE };
        Some(Self { variable, count, image, texels })
    }

    pub fn format(&self) -> StorageFormat {
        self.texels.format
    }

    /// The type of a channel of a decoded texel.
    pub fn channel(&self) -> Scalar {
        formats::channel(self.format(), self.image.sampled_type)
    }

    /// The lanes of a coordinate. The third of a cube counts the faces of all its layers.
    pub fn axes(&self) -> u32 {
        self.image.axes() + u32::from(self.image.arrayed && self.image.dim != Dim::Cube)
    }

    /// What a size query gives, with perhaps a lane too many.
    pub fn size(&self, b: &mut Builder) -> Value {
        if self.count.is_some() {
            return b.load(self.count);
        }
        let extent = self.extent(b);
        if self.image.dim != Dim::Cube || !self.image.arrayed {
            return extent;
        }
        let faces = formats::lanes_of(b, Scalar::U32, [1, 1, 6]);
        b.binary(Op::Div, extent, faces)
    }

    /// For each lane of a coordinate, the first value that is out of bounds.
    fn extent(&self, b: &mut Builder) -> Value {
        if !self.texels.is_image() {
            return b.emit(Op::ArrayLength, Type::U32, &[self.variable]);
        }
        let size = self.header(b, SIZE);
        match self.image {
            // Its layers are those of a 2D texture of height 1.
            Image { dim: Dim::D1, arrayed: true, .. } => b.swizzle(size, Swizzle::new([0, 2]), 2),
            _ => b.lanes(size, 0, self.axes()),
        }
    }

    fn header(&self, b: &mut Builder, member: u32) -> Value {
        let pointer = b.part(self.variable, member);
        b.load(pointer)
    }

    /// The coordinates without their sign, so that negative ones are too large, and whether they are out of bounds.
    pub fn test_bounds(&self, b: &mut Builder, coords: Value) -> (Value, Value) {
        let unsigned = b.convert(coords, Scalar::U32);
        if unsigned != coords {
            b[unsigned].name = b.add_name("at");
        }
        let extent = self.extent(b);
        let beyond = b.compare(Op::GreaterEqual, unsigned, extent);
        (unsigned, if self.axes() == 1 { beyond } else { b.emit(Op::Any, Type::BOOL, &[beyond]) })
    }

    /// The pointer to the texel at unsigned coordinates.
    pub fn pointer(&self, b: &mut Builder, coords: Value) -> Value {
        if !self.texels.is_image() {
            return b.access(self.variable, coords);
        }
        let index = if self.axes() == 1 { coords } else { self.index(b, coords) };
        let texels = b.part(self.variable, TEXELS);
        b.access(texels, index)
    }

    fn index(&self, b: &mut Builder, coords: Value) -> Value {
        let mut row = b.part(coords, 1);
        if self.axes() == 3 {
            let (layer, size) = (b.part(coords, 2), self.header(b, SIZE));
            let height = b.part(size, 1);
            let rows_before = b.binary(Op::Mul, layer, height);
            row = b.binary(Op::Add, rows_before, row);
        }
        let row_length = self.header(b, ROW_LENGTH);
        let (row_start, column) = (b.binary(Op::Mul, row, row_length), b.part(coords, 0));
        b.binary(Op::Add, row_start, column)
    }
}

fn image_block(module: &mut Module, format: StorageFormat, texels: Type) -> Type {
    let members = [("size", Type::VEC3U, 0), ("row_length", Type::U32, 12), ("texels", texels, Texels::IMAGE_OFFSET)];
    let members = members.map(|(name, ty, offset)| Member {
        name: module.add_name(name),
        ty,
        offset: Some(offset),
        ..Member::default()
    });
    let name = module.derive_name(Name::NONE, "Image", format_args!("_{format}"));
    module.types.new_struct(Struct { name, members: members.to_vec(), predeclared: false })
}

/// It gets a binding only if a size query uses it.
fn declare_count(module: &mut Module, texture: Global, descriptor: Descriptor) -> Value {
    let name = module.derive_name(module[module[texture].value].name, "texels", format_args!("_size"));
    add_variable(module, texture, Space::Uniform, name, ResourceKind::TexelCount { descriptor })
}

/// A variable for a new resource, which is in all else like the texture.
fn add_variable(module: &mut Module, texture: Global, space: Space, name: Name, kind: ResourceKind) -> Value {
    let data = module[texture];
    let resource = module.resource_of(texture).map(|&old| Resource { kind, ..old });
    let resource = resource.map(|resource| module.resources.push(resource));
    let variable = module.add_global(space, kind.block().unwrap_or_default(), name, GlobalData { resource, ..data });
    module[variable].origin = module[data.value].origin;
    variable
}
