@group(0) @binding(0) var ids: texture_2d<u32>;
@group(0) @binding(500) var ids_sampler: sampler;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4u {
  let size = vec2f(textureDimensions(ids));
  let corner = (floor(uv * 3f * size) + 1f) / size;
  return vec4u(
    textureGather(0i, ids, ids_sampler, corner).w,
    textureGather(1i, ids, ids_sampler, corner).w,
    textureGather(2i, ids, ids_sampler, corner).w,
    textureGather(3i, ids, ids_sampler, corner).w
  );
}
