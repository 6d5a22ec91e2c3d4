struct Image_r32uint {
  size: vec3u,
  row_length: u32,
  texels: array<atomic<u32>>,
}

@group(0) @binding(0) var<storage, read_write> hits: Image_r32uint;

fn hits_atomic_add(coords: vec2i, value: u32) -> u32 {
  let at = vec2u(coords);
  if any(at >= hits.size.xy) {
    return 0u;
  }
  return atomicAdd(&hits.texels[at.y * hits.row_length + at.x], value);
}

@fragment
fn main(@builtin(position) gl_FragCoord: vec4f) -> @location(0) vec4f {
  var demoted: bool;
  if spv_smod_i32(i32(gl_FragCoord.x), 3i) == 0i {
    demoted = true;
  }
  if !demoted {
    hits_atomic_add(vec2i(gl_FragCoord.xy) / 4i, 1u);
  }
  let colour = vec4f(dpdx(gl_FragCoord.x));
  if demoted {
    discard;
  }
  return colour;
}

fn spv_smod_i32(a: i32, b: i32) -> i32 {
  let rest = a % b;
  return select(rest, rest + b, (rest != i32()) & ((rest ^ b) < i32()));
}
