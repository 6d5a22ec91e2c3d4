//! The table of resources: everything that the host binds. Numbering and reflection both read it, and both match
//! every kind by name, so a new kind does not compile until it has a number and a description.

use crate::{Builder, Global, Image, Module, Name, Op, ResourceId, Type, Value};
use spv2wgsl_types::{
    AddressMode, Emulation, FilterMode, ResourceKey, Role, SamplerDescriptor, Slot, Texels, binding_array,
};

/// One WebGPU binding, or the immediate data. The variable that stands for it gives its type and access.
#[derive(Clone, Copy, Debug)]
pub struct Resource {
    pub kind: ResourceKind,
    /// The name of the variable in the SPIR-V.
    pub source_name: Name,
    /// Its group and binding, once it is numbered. Immediate data has none.
    pub slot: Option<Slot>,
    /// Of a sampler whose state the `samplers` pass knows, what the host must create.
    pub sampler: Option<SamplerDescriptor>,
    /// Of a texel buffer or an image that lives in a buffer, what it holds. The `handles` pass declares it as a
    /// texture, and the `texels` pass makes a buffer of that.
    pub texels: Option<Texels>,
    /// Of a binding array, its length. Its descriptor is element 0, and every use goes through [`Op::Element`].
    pub count: Option<u32>,
}

/// What a resource holds. Each `block` is the struct as SPIR-V lays it out.
#[derive(Clone, Copy, Debug)]
pub enum ResourceKind {
    Buffer { descriptor: Descriptor, block: Type },
    TexelCount { descriptor: Descriptor },
    Texture(TextureSource),
    Sampler { descriptor: Descriptor, role: SamplerRole },
    ConstantSampler { address: AddressMode, filter: FilterMode, comparison: bool },
    PushConstants { block: Type },
    DrawParameters { block: Type },
    Viewport { block: Type },
    AddressBuffer(u32),
    AccelerationStructure { descriptor: Descriptor },
}

/// One element of a Vulkan descriptor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Descriptor {
    pub set: u32,
    pub binding: u32,
    /// The index into a descriptor array, or 0.
    pub element: u32,
    /// The name of its variable, by which options can refer to it too.
    pub name: Name,
}

/// The image that a texture stands for.
#[derive(Clone, Copy, Debug)]
pub struct TextureSource {
    pub descriptor: Descriptor,
    pub image: Image,
    /// Whether this is the second binding, for comparison, of an image that is also read without.
    pub is_depth_view: bool,
    /// Whether the image is known to hold depth. Its type does not tell: a first binding has colours as its type, and
    /// a comparison may never reach an element that it can choose.
    pub holds_depth: bool,
    pub emulates: Option<Emulation>,
    /// Whether the options give its storage format, or say whether it holds depth. If not, the reflection may list an
    /// assumption.
    pub described: bool,
}

/// One descriptor can need several samplers in WGSL. This says which of them a sampler is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SamplerRole {
    /// The main sampler of a descriptor that has no image. It keeps the descriptor's binding number.
    Alone,
    /// The first, where the variable is a combined image sampler.
    Combined,
    /// The first, where another variable, an image, has the descriptor's own number.
    BesideImage,
    /// An extra sampler for depth comparisons, where the main one is used without.
    Comparison,
    /// An extra sampler for textures that WebGPU cannot filter, where the main one filters others.
    NonFiltering,
}

impl Descriptor {
    pub fn key(self, role: Role) -> ResourceKey {
        ResourceKey::Descriptor { set: self.set, binding: self.binding, element: self.element, role }
    }
}

impl ResourceKind {
    /// How options and the reflection name it.
    pub fn key(self) -> ResourceKey {
        match self {
            Self::Buffer { descriptor, .. } | Self::AccelerationStructure { descriptor } => {
                descriptor.key(Role::Resource)
            }
            Self::TexelCount { descriptor } => descriptor.key(Role::Size),
            Self::Texture(source) => {
                source.descriptor.key(if source.is_depth_view { Role::Depth } else { Role::Resource })
            }
            Self::Sampler { descriptor, role } => descriptor.key(match role {
                SamplerRole::Alone => Role::Resource,
                SamplerRole::Combined | SamplerRole::BesideImage => Role::Sampler,
                SamplerRole::Comparison => Role::Comparison,
                SamplerRole::NonFiltering => Role::NonFiltering,
            }),
            Self::ConstantSampler { address, filter, comparison } => {
                ResourceKey::ConstantSampler { address, filter, comparison }
            }
            Self::PushConstants { .. } => ResourceKey::PushConstants,
            Self::DrawParameters { .. } => ResourceKey::DrawParameters,
            Self::Viewport { .. } => ResourceKey::Viewport,
            Self::AddressBuffer(number) => ResourceKey::AddressBuffer(number),
        }
    }

    /// The struct as SPIR-V lays it out, if this is a buffer that has one.
    pub fn block(self) -> Option<Type> {
        match self {
            Self::Buffer { block, .. } | Self::PushConstants { block } | Self::DrawParameters { block } => Some(block),
            Self::Viewport { block } => Some(block),
            Self::TexelCount { .. } => Some(Type::U32),
            Self::Texture(_) | Self::Sampler { .. } | Self::ConstantSampler { .. } | Self::AddressBuffer(_) => None,
            Self::AccelerationStructure { .. } => None,
        }
    }
}

impl Module {
    pub fn add_resource(&mut self, kind: ResourceKind, source_name: Name) -> ResourceId {
        self.resources.push(Resource { kind, source_name, slot: None, sampler: None, texels: None, count: None })
    }

    /// The resource that a variable stands for, if it does.
    pub fn resource_of(&self, global: Global) -> Option<&Resource> {
        self[global].resource.map(|id| &self[id])
    }

    /// The group and binding of a variable, once it has them.
    #[inline]
    pub fn slot_of(&self, global: Global) -> Option<Slot> {
        self.resource_of(global)?.slot
    }

    /// What a variable holds, if it stands for a texel buffer or for an image that lives in a buffer.
    pub fn texels_of(&self, global: Global) -> Option<Texels> {
        self.resource_of(global)?.texels
    }

    /// The length of the binding array that a variable stands for, if it does.
    #[inline]
    pub fn array_length(&self, global: Global) -> Option<u32> {
        self.resource_of(global).filter(|_| binding_array::exist())?.count
    }

    /// The index of the element that a pointer leads into, or [`Value::NONE`] outside a binding array.
    #[inline]
    pub fn element_index(&self, mut pointer: Value) -> Value {
        if !binding_array::exist() {
            return Value::NONE;
        }
        while matches!(self.op(pointer), Op::Access | Op::AtOffset) {
            pointer = self.arg(pointer, 0);
        }
        if self.op(pointer) == Op::Element { self.arg(pointer, 1) } else { Value::NONE }
    }

    /// The variable that a texture or sampler was loaded from, once the `handles` pass has run.
    pub fn handle_variable(&self, handle: Value) -> Option<Global> {
        self.as_global(self.root_of(self.arg(handle, 0)))
    }

    /// The image that a loaded texture stands for.
    pub fn texture_source(&self, texture: Value) -> Option<TextureSource> {
        match self.resource_of(self.handle_variable(texture)?)?.kind {
            ResourceKind::Texture(source) => Some(source),
            _ => None,
        }
    }

    /// The descriptor that a loaded sampler stands for. A constant sampler has none.
    pub fn sampler_source(&self, sampler: Value) -> Option<Descriptor> {
        match self.resource_of(self.handle_variable(sampler)?)?.kind {
            ResourceKind::Sampler { descriptor, .. } => Some(descriptor),
            _ => None,
        }
    }
}

impl Builder {
    /// One element of a binding array; with no index, the variable itself.
    #[inline]
    pub fn element(&mut self, variable: Value, index: Value) -> Value {
        if binding_array::exist() && index.is_some() {
            self.emit(Op::Element, self.ty(variable), &[variable, index])
        } else {
            variable
        }
    }
}
