@group(0) @binding(0) var images_0: texture_storage_2d<rgba8unorm, write>;
@group(0) @binding(49) var images_1: texture_storage_2d<rgba8unorm, write>;

@compute @workgroup_size(1)
fn main() {
  textureStore(images_0, vec2i(0i), vec4f(1f));
  textureStore(images_1, vec2i(0i), vec4f(0.5f));
}
