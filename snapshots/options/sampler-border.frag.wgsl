@group(0) @binding(0) var Source: texture_2d<f32>;
@group(0) @binding(1) var Glow: texture_2d<f32>;
@group(0) @binding(2) var Mask: texture_2d<f32>;
@group(0) @binding(500) var Source_sampler: sampler;
@group(0) @binding(501) var Glow_sampler: sampler;
@group(0) @binding(502) var Mask_sampler: sampler;

fn Source_sampled(coords: vec2f) -> vec4f {
  let base_size = vec2f(textureDimensions(Source));
  let footprint = max(length(dpdx(coords) * base_size), length(dpdy(coords) * base_size));
  let lod = log2(max(footprint, 1e-10f));
  let detail = clamp(lod, 0f, 32f);
  let mip = min(detail, f32(textureNumLevels(Source) - 1u));
  let level = floor(mip);
  let size = vec2f(textureDimensions(Source, i32(level)));
  let at = coords * size;
  let texel = textureSampleLevel(Source, Source_sampler, coords, level);
  let coverage = clamp(min(at, size - at) + 0.5f, vec2f(0f), vec2f(1f));
  let finer = mix(vec4f(0f), texel, coverage.x * coverage.y);
  let level_1 = ceil(mip);
  let size_1 = vec2f(textureDimensions(Source, i32(level_1)));
  let at_1 = coords * size_1;
  let texel_1 = textureSampleLevel(Source, Source_sampler, coords, level_1);
  let coverage_1 = clamp(min(at_1, size_1 - at_1) + 0.5f, vec2f(0f), vec2f(1f));
  let coarser = mix(vec4f(0f), texel_1, coverage_1.x * coverage_1.y);
  return mix(finer, coarser, fract(mip));
}

fn Glow_sampled(coords: vec2f) -> vec4f {
  let size = vec2f(textureDimensions(Glow));
  let at = coords * size;
  let texel = textureSampleLevel(Glow, Glow_sampler, coords, 0f);
  let coverage = clamp(min(at, size - at) + 0.5f, vec2f(0f), vec2f(1f));
  return mix(vec4f(0f, 0f, 0f, 1f), texel, coverage.x * coverage.y);
}

fn Mask_sampled(coords: vec2f) -> vec4f {
  let inside = all((coords >= vec2f(0f)) & (coords < vec2f(1f)));
  return select(vec4f(0f, 0f, 0f, 1f), textureSample(Mask, Mask_sampler, coords), inside);
}

@fragment
fn main(@builtin(position) gl_FragCoord: vec4f) -> @location(0) vec4f {
  let uv = gl_FragCoord.xy / 16f - 0.25f;
  let tap = vec2f(0.0234375f, 0.0078125f);
  var colour = Source_sampled(uv - tap) + Source_sampled(uv + tap);
  colour += Glow_sampled(uv + tap) * Mask_sampled(uv + tap);
  return colour;
}
