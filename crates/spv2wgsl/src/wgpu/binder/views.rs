//! The view of a texture that a binding takes.

use crate::wgpu::convert;
use crate::{ResourceLayout, SampleType};
use wgpu::{TextureAspect, TextureViewDescriptor};

pub(super) fn create(
    texture: &wgpu::Texture,
    part: &TextureViewDescriptor<'_>,
    layout: ResourceLayout,
) -> Result<wgpu::TextureView, String> {
    let mut view = part.clone();
    let dimension = match layout {
        ResourceLayout::Texture { view_dimension, sample_type, .. } => {
            if view.aspect == TextureAspect::All && texture.format().is_combined_depth_stencil_format() {
                let is_stencil = sample_type == SampleType::Uint;
                view.aspect = if is_stencil { TextureAspect::StencilOnly } else { TextureAspect::DepthOnly };
            }
            view_dimension
        }
        ResourceLayout::StorageTexture { view_dimension, .. } => {
            view.mip_level_count.get_or_insert(1);
            view_dimension
        }
        _ => return Err("it is not a texture".into()),
    };
    let needed = view.dimension.insert(convert::dimension(dimension)).compatible_texture_dimension();
    if needed != texture.dimension() {
        return Err(format!(
            "its view is {dimension}, so the texture must be {needed:?}, not {:?}",
            texture.dimension()
        ));
    }
    Ok(texture.create_view(&view))
}
