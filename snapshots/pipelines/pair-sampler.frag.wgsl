@group(0) @binding(0) var shared_sampler: sampler;
@group(0) @binding(2) var materials: texture_2d<u32>;

@fragment
fn main(@location(0) light: vec3f) -> @location(0) vec4f {
  return vec4f(light, f32(textureGather(0i, materials, shared_sampler, vec2f(0.3f)).x & 7u));
}
