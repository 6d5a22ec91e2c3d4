//! The buffers that stand for texel buffers and images.

use super::{Binder, Held, Resource, invalid, resource};
use crate::wgpu::convert::texture_format;
use crate::{BoundResource, Error, Role, Texels};
use wgpu::BufferUsages as Usages;

/// WGSL may pad a uniform to this size.
const UNIFORM_BYTES: u64 = 16;

/// The buffer that a storage image lives in, where its binding has [`Texels`], and the copies to and from its texture.
///
/// ```no_run
/// # fn run(device: &wgpu::Device, queue: &wgpu::Queue, encoder: &mut wgpu::CommandEncoder, depths: &wgpu::Texture)
/// #     -> Result<(), spv2wgsl::Error> {
/// use spv2wgsl::wgpu::{ImageBuffer, Resource};
///
/// let image = ImageBuffer::new(device, queue, depths, 0)?;
/// let resource = Resource::at((0, 1)).image(&image);
/// image.copy_from_texture(encoder);
/// // Here go the passes that have atomics on it, and after the next copy those that sample it.
/// image.copy_to_texture(encoder);
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Debug)]
pub struct ImageBuffer {
    buffer: wgpu::Buffer,
    texture: wgpu::Texture,
    level: u32,
    size: wgpu::Extent3d,
    bytes_per_row: u32,
}

impl ImageBuffer {
    /// A buffer for all layers of one level of a texture. Its texels start as zero.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, texture: &wgpu::Texture, level: u32) -> Result<Self, Error> {
        let format = texture.format();
        let bytes = format.block_copy_size(None).filter(|_| format.block_dimensions() == (1, 1));
        let bytes = bytes.ok_or_else(|| invalid(format!("a storage image cannot be {format:?}")))?;
        let size = texture.size().mip_level_size(level, texture.dimension());
        let bytes_per_row = (size.width * bytes).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let rows = u64::from(size.height) * u64::from(size.depth_or_array_layers);
        let total = u64::from(Texels::IMAGE_OFFSET) + rows * u64::from(bytes_per_row);
        let header = [size.width, size.height, size.depth_or_array_layers, bytes_per_row / bytes];
        let buffer = starting_with(device, queue, &header, total, Usages::STORAGE | Usages::COPY_SRC);
        Ok(Self { buffer, texture: texture.clone(), level, size, bytes_per_row })
    }

    /// The buffer itself. Clear it only from [`Texels::IMAGE_OFFSET`] on.
    pub fn buffer(&self) -> &wgpu::Buffer {
        &self.buffer
    }

    /// Copies the texels of the texture, which needs the usage `COPY_SRC`, into the buffer.
    pub fn copy_from_texture(&self, encoder: &mut wgpu::CommandEncoder) {
        encoder.copy_texture_to_buffer(self.in_texture(), self.in_buffer(), self.size);
    }

    /// Copies the texels of the buffer into the texture, which needs the usage `COPY_DST`.
    pub fn copy_to_texture(&self, encoder: &mut wgpu::CommandEncoder) {
        encoder.copy_buffer_to_texture(self.in_buffer(), self.in_texture(), self.size);
    }

    fn in_texture(&self) -> wgpu::TexelCopyTextureInfo<'_> {
        wgpu::TexelCopyTextureInfo { mip_level: self.level, ..self.texture.as_image_copy() }
    }

    fn in_buffer(&self) -> wgpu::TexelCopyBufferInfo<'_> {
        let layout = wgpu::TexelCopyBufferLayout {
            offset: Texels::IMAGE_OFFSET.into(),
            bytes_per_row: Some(self.bytes_per_row),
            rows_per_image: Some(self.size.height),
        };
        wgpu::TexelCopyBufferInfo { buffer: &self.buffer, layout }
    }
}

fn starting_with(device: &wgpu::Device, queue: &wgpu::Queue, words: &[u32], size: u64, usage: Usages) -> wgpu::Buffer {
    let descriptor =
        wgpu::BufferDescriptor { label: None, size, usage: usage | Usages::COPY_DST, mapped_at_creation: false };
    let buffer = device.create_buffer(&descriptor);
    queue.write_buffer(&buffer, 0, &words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>());
    buffer
}

impl Binder {
    /// What to bind for a texel buffer, for its size, or for an image in a buffer.
    pub(super) fn hold_texels<'a>(
        &self,
        texels: Texels,
        bound: &BoundResource,
        given: &[Resource<'a>],
    ) -> Result<Held<'a>, String> {
        if texels.is_image() {
            let image = resource::find(given, bound, |resource| resource.image)?;
            let image = image.ok_or("it lives in a buffer, and no `ImageBuffer` was given")?;
            if texture_format(texels.format).ok() != Some(image.texture.format()) {
                return Err(format!("it is {}, and its texture is {:?}", texels.format, image.texture.format()));
            }
            return Ok(Held::Buffer(image.buffer.as_entire_buffer_binding()));
        }
        let view = resource::find(given, bound, |resource| resource.buffer.as_ref())?.ok_or("no buffer was given")?;
        let bytes = view.size.map_or(view.buffer.size().saturating_sub(view.offset), u64::from);
        Ok(if bound.descriptor.is_some_and(|part| part.role == Role::Size) {
            let count = (bytes / u64::from(texels.bytes)) as u32;
            Held::Made(starting_with(&self.device, &self.queue, &[count], UNIFORM_BYTES, Usages::UNIFORM))
        } else {
            Held::Buffer(wgpu::BufferBinding { size: bytes.next_multiple_of(4).try_into().ok(), ..view.clone() })
        })
    }
}
