//! The JSON of a [`LayoutEntry`], which has `hasDynamicOffset` inside `buffer`, as WebGPU wants it.

use crate::{BufferType, LayoutEntry, ResourceLayout};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(crate) struct EntryJson {
    binding: u32,
    visibility: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    buffer: Option<BufferJson>,
    #[serde(flatten)]
    other: Option<ResourceLayout>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct BufferJson {
    #[serde(rename = "type")]
    ty: BufferType,
    min_binding_size: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_dynamic_offset: bool,
}

impl From<LayoutEntry> for EntryJson {
    fn from(LayoutEntry { binding, visibility, resource, has_dynamic_offset }: LayoutEntry) -> Self {
        let (buffer, other) = match resource {
            ResourceLayout::Buffer { ty, min_binding_size } => {
                (Some(BufferJson { ty, min_binding_size, has_dynamic_offset }), None)
            }
            _ => (None, Some(resource)),
        };
        Self { binding, visibility, buffer, other }
    }
}

impl TryFrom<EntryJson> for LayoutEntry {
    type Error = &'static str;

    fn try_from(EntryJson { binding, visibility, buffer, other }: EntryJson) -> Result<Self, Self::Error> {
        let (resource, has_dynamic_offset) = match (buffer, other) {
            (Some(BufferJson { ty, min_binding_size, has_dynamic_offset }), None) => {
                (ResourceLayout::Buffer { ty, min_binding_size }, has_dynamic_offset)
            }
            (None, Some(resource)) => (resource, false),
            _ => return Err("a layout entry needs one valid `buffer`, `sampler`, `texture` or `storageTexture`"),
        };
        Ok(Self { binding, visibility, resource, has_dynamic_offset })
    }
}
