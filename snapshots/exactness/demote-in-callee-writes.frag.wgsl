struct Seen {
  total: atomic<u32>,
  marks: array<u32, 576>,
}

struct Scales {
  scales: array<f32, 4>,
}

@group(0) @binding(0) var<storage, read_write> seen: Seen;
@group(0) @binding(1) var picture: texture_2d<f32>;
@group(0) @binding(2) var stamps: texture_storage_2d<r32uint, write>;
@group(0) @binding(3) var<storage> scales: Scales;
@group(0) @binding(501) var picture_sampler: sampler;
var<private> demoted: bool;

fn thin_out(pixel: vec2i) {
  if ((pixel.x ^ pixel.y) & 1i) == 0i {
    demoted = true;
  }
}

fn shade(pixel: vec2i) -> vec4f {
  return textureSample(picture, picture_sampler, vec2f(pixel) * 0.125f + scales.scales[pixel.x & 3i]);
}

@fragment
fn main(@builtin(position) gl_FragCoord: vec4f) -> @location(0) vec4f {
  let pixel = vec2i(gl_FragCoord.xy);
  thin_out(pixel);
  let colour = shade(pixel);
  if !demoted {
    seen.marks[pixel.y * 24i + pixel.x] = 7u;
  }
  if !demoted {
    atomicAdd(&seen.total, 1u);
  }
  if pixel.x < 2i && pixel.y < 2i {
    if !demoted {
      textureStore(stamps, pixel, vec4u(9u));
    }
  }
  if demoted {
    discard;
  }
  return colour;
}
