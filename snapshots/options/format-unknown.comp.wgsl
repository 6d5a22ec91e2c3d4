@group(0) @binding(0) var floats: texture_storage_2d<rgba32float, write>;
@group(0) @binding(1) var integers: texture_storage_2d<rgba32sint, write>;
@group(0) @binding(2) var naturals: texture_storage_2d<rgba32uint, write>;

@compute @workgroup_size(1)
fn main() {
  textureStore(floats, vec2i(1i, 0i), vec4f(0.25f, 0.5f, 0.75f, 1f));
  textureStore(integers, vec2i(0i, 1i), vec4i(-1i, 2i, -3i, 4i));
  textureStore(naturals, vec2i(1i), vec4u(5u, 6u, 7u, 8u));
}
