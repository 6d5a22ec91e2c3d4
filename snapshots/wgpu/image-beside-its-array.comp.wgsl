enable wgpu_binding_array;

struct Data {
  index: u32,
}

@group(1) @binding(0) var<storage, read_write> data: Data;
@group(4) @binding(0) var images: binding_array<texture_storage_2d<r32uint, read_write>, 1001>;

@compute @workgroup_size(1)
fn main() {
  textureStore(images[min(data.index, 1000u)], vec2i(0i), vec4u(1u));
  data.index = textureLoad(images[0], vec2i(1i)).x;
}
