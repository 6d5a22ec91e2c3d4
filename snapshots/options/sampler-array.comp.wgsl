struct Results {
  results: array<vec4f, 48>,
}

@group(0) @binding(0) var<storage, read_write> results: Results;
@group(0) @binding(1) var images_0: texture_2d<f32>;
@group(0) @binding(81) var images_1: texture_2d<f32>;
@group(0) @binding(82) var images_2: texture_2d<f32>;
@group(0) @binding(501) var images_0_sampler: sampler;
@group(0) @binding(581) var images_1_sampler: sampler;
@group(0) @binding(582) var images_2_sampler: sampler;

fn images_0_sampled(coords: vec2f) -> vec4f {
  let size = vec2f(textureDimensions(images_0));
  return textureSampleLevel(images_0, images_0_sampler, (floor(coords) + 0.5f) / size, 0f);
}

fn images_2_sampled(coords: vec2f) -> vec4f {
  let size = vec2f(textureDimensions(images_2));
  return textureSampleLevel(images_2, images_2_sampler, (floor(coords) + 0.5f) / size, 0f);
}

fn images_1_sampled(coords: vec2f) -> vec4f {
  let size = vec2f(textureDimensions(images_1));
  let at = clamp(coords * size, -size, size);
  return textureSampleLevel(images_1, images_1_sampler, at / size, 0f);
}

@compute @workgroup_size(48)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let i = gl_LocalInvocationIndex;
  let texel = vec2f(f32(i), f32(i / 2u));
  results.results[i] = images_0_sampled(texel) + images_2_sampled(texel.yx);
  results.results[i] += images_1_sampled(texel / 16f - 1.25f);
}
