//! The JSON of a [`LayoutEntry`], which has `hasDynamicOffset` inside `buffer`, as WebGPU wants it.
//!
//! Each kind is spelled out, because serde's `flatten` would add much code to the npm package.

use crate::{
    BufferType, LayoutEntry, ResourceLayout, SampleType, SamplerType, StorageFormat, TextureAccess, ViewDimension,
};

records! {
    #[derive(Default)]
    pub(crate) struct EntryJson {
        /// `@binding`.
        binding: u32,
        /// The `GPUShaderStage` flag of each stage that sees it.
        visibility: u32,
        /// `GPUBufferBindingLayout`. An entry has exactly one of these five.
        #[serde(skip_serializing_if = "Option::is_none")]
        buffer: Option<BufferJson>,
        /// `GPUSamplerBindingLayout`.
        #[serde(skip_serializing_if = "Option::is_none")]
        sampler: Option<SamplerJson>,
        /// `GPUTextureBindingLayout`.
        #[serde(skip_serializing_if = "Option::is_none")]
        texture: Option<TextureJson>,
        /// `GPUStorageTextureBindingLayout`.
        #[serde(skip_serializing_if = "Option::is_none")]
        storage_texture: Option<StorageTextureJson>,
        /// Set if it is a top-level acceleration structure, which only wgpu has.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        acceleration_structure: bool,
        /// Of such a structure, whether shaders can get the vertices of a triangle that is hit.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        vertex_return: bool,
        /// The length of a binding array, which only wgpu has.
        #[serde(skip_serializing_if = "Option::is_none")]
        count: Option<u32>,
    }

    struct BufferJson {
        #[serde(rename = "type")]
        ty: BufferType,
        min_binding_size: u64,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        has_dynamic_offset: bool,
    }

    struct SamplerJson {
        #[serde(rename = "type")]
        ty: SamplerType,
    }

    struct TextureJson {
        sample_type: SampleType,
        view_dimension: ViewDimension,
        multisampled: bool,
    }

    struct StorageTextureJson {
        access: TextureAccess,
        format: StorageFormat,
        view_dimension: ViewDimension,
    }
}

impl From<LayoutEntry> for EntryJson {
    fn from(LayoutEntry { binding, visibility, resource, has_dynamic_offset, count }: LayoutEntry) -> Self {
        let mut json = Self { binding, visibility, count, ..Self::default() };
        match resource {
            ResourceLayout::Buffer { ty, min_binding_size } => {
                json.buffer = Some(BufferJson { ty, min_binding_size, has_dynamic_offset })
            }
            ResourceLayout::Sampler { ty } => json.sampler = Some(SamplerJson { ty }),
            ResourceLayout::Texture { sample_type, view_dimension, multisampled } => {
                json.texture = Some(TextureJson { sample_type, view_dimension, multisampled })
            }
            ResourceLayout::StorageTexture { access, format, view_dimension } => {
                json.storage_texture = Some(StorageTextureJson { access, format, view_dimension })
            }
            ResourceLayout::AccelerationStructure { vertex_return } => {
                (json.acceleration_structure, json.vertex_return) = (true, vertex_return)
            }
        }
        json
    }
}

impl TryFrom<EntryJson> for LayoutEntry {
    type Error = &'static str;

    fn try_from(json: EntryJson) -> Result<Self, Self::Error> {
        let has_dynamic_offset = json.buffer.as_ref().is_some_and(|buffer| buffer.has_dynamic_offset);
        let resource = match (json.buffer, json.sampler, json.texture, json.storage_texture) {
            (None, None, None, None) if json.acceleration_structure => {
                ResourceLayout::AccelerationStructure { vertex_return: json.vertex_return }
            }
            (Some(BufferJson { ty, min_binding_size, .. }), None, None, None) => {
                ResourceLayout::Buffer { ty, min_binding_size }
            }
            (None, Some(SamplerJson { ty }), None, None) => ResourceLayout::Sampler { ty },
            (None, None, Some(TextureJson { sample_type, view_dimension, multisampled }), None) => {
                ResourceLayout::Texture { sample_type, view_dimension, multisampled }
            }
            (None, None, None, Some(StorageTextureJson { access, format, view_dimension })) => {
                ResourceLayout::StorageTexture { access, format, view_dimension }
            }
            _ => return Err("a layout entry needs exactly one of `buffer`, `sampler`, `texture` and `storageTexture`"),
        };
        Ok(Self { binding: json.binding, visibility: json.visibility, resource, has_dynamic_offset, count: json.count })
    }
}
