//! Moves an image into the buffer that the reflection asks for, and its result back out.

use crate::format::Format;
use crate::job::{Bytes, GroupEntry, Job, Level, Reply, Resource, Resources, Shape, Texture, Usage, add};
use crate::scene::Scene;
use spv2wgsl::Texels;

/// What WebGPU demands of the rows in a copy between a buffer and a texture.
const ROW_ALIGNMENT: usize = 256;
/// What lies between the rows, where no store may land.
const PADDING: u8 = 0xa5;

/// Adds the buffer for a texture, and returns it.
pub(super) fn replace(texture: usize, resources: &mut Resources) -> Resource {
    // WebGPU may not have its format or shape, and the other textures must keep their indices.
    let levels = vec![Level { size: [1; 3], texels: Bytes(vec![0]) }];
    let unused = Texture { format: Format::R8Uint, shape: Shape::D2, usage: Usage::Sampled, samples: 1, levels };
    let image = std::mem::replace(&mut resources.textures[texture], unused);
    resources.image_buffers.push((texture, resources.buffers.len()));
    Resource::Buffer(add(&mut resources.buffers, pack(&image, &image.levels[0].texels.0)))
}

/// What holds the results that Vulkan leaves in `output`.
pub(super) fn holder(output: Resource, resources: &Resources) -> Resource {
    let moved = resources.image_buffers.iter().find(|&&(texture, _)| output == Resource::Texture(texture));
    moved.map_or(output, |&(_, buffer)| Resource::Buffer(buffer))
}

/// The reply that `job` would have got if its images were textures.
pub fn as_textures(reply: Reply, job: &Job<GroupEntry>, scene: &Scene) -> Reply {
    let Reply::Done(mut results) = reply else { return reply };
    for ((result, holder), output) in results.iter_mut().zip(&job.read_back).zip(&scene.outputs) {
        if let (Resource::Texture(index), Resource::Buffer(_)) = (output.resource, holder) {
            let image = &scene.resources.textures[index];
            let (used, stride) = row_bytes(image);
            let rows = result.0[Texels::IMAGE_OFFSET as usize..].chunks(stride);
            let texels: Vec<u8> = rows.flat_map(|row| &row[..used]).copied().collect();
            if pack(image, &texels) != *result {
                return Reply::Failed(format!("the buffer of {} was written outside its texels", output.label));
            }
            *result = Bytes(texels);
        }
    }
    Reply::Done(results)
}

/// The bytes of a row's texels, and those from one row to the next.
fn row_bytes(image: &Texture) -> (usize, usize) {
    let used = image.levels[0].size[0] as usize * image.format.texel_bytes();
    (used, used.next_multiple_of(ROW_ALIGNMENT))
}

fn pack(image: &Texture, texels: &[u8]) -> Bytes {
    let ([width, height, depth], (used, stride)) = (image.levels[0].size, row_bytes(image));
    let mut bytes = Bytes::from_words(&[width, height, depth, (stride / image.format.texel_bytes()) as u32]);
    for row in texels.chunks(used) {
        bytes.0.extend(row.iter().chain(std::iter::repeat_n(&PADDING, stride - used)));
    }
    bytes
}
