@group(0) @binding(0) var shadows: texture_2d<f32>;
@group(0) @binding(1) var comparing: sampler_comparison;
@group(0) @binding(450) var shadows_depth: texture_depth_2d;

fn shadows_sampled(coords: vec2f) -> vec4f {
  let size = vec2f(textureDimensions(shadows));
  let at = coords * size;
  let from_middle = at - 0.5f;
  let shares = fract(from_middle);
  let first = vec2i(floor(from_middle));
  let count = vec2i(size);
  let low = clamp(first, vec2i(0i), count - 1i);
  let high = clamp(first + 1i, vec2i(0i), count - 1i);
  let texel = textureLoad(shadows, low, 0i).x;
  let texel_1 = textureLoad(shadows, vec2i(high.x, low.y), 0i).x;
  let texel_2 = textureLoad(shadows, vec2i(low.x, high.y), 0i).x;
  let texel_3 = textureLoad(shadows, high, 0i).x;
  let texel_4 = mix(mix(texel, texel_1, shares.x), mix(texel_2, texel_3, shares.x), shares.y);
  return vec4f(texel_4, 0f, 0f, 1f);
}

fn shadows_depth_sampled(coords: vec3f, dref: f32) -> f32 {
  let position = coords.xy;
  let size = vec2f(textureDimensions(shadows_depth));
  let at = position * size;
  let texel = textureSampleCompareLevel(shadows_depth, comparing, position, dref);
  let coverage = clamp(min(at, size - at) + 0.5f, vec2f(0f), vec2f(1f));
  return mix(f32(clamp(dref, 0f, 1f) <= 1f), texel, coverage.x * coverage.y);
}

@fragment
fn main(@builtin(position) gl_FragCoord: vec4f) -> @location(0) vec4f {
  let place = gl_FragCoord.xyx / 16f - 0.234375f;
  var colour = shadows_sampled(place.xy);
  colour.y = shadows_depth_sampled(place, place.z);
  return colour;
}
