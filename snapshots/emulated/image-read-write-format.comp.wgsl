struct Image_rg32float {
  size: vec3u,
  row_length: u32,
  texels: array<vec2f>,
}

@group(0) @binding(0) var<storage, read_write> pairs: Image_rg32float;

fn pairs_load(coords: vec2i) -> vec4f {
  let at = vec2u(coords);
  if any(at >= pairs.size.xy) {
    return vec4f(0f, 0f, 0f, 1f);
  }
  return vec4f(pairs.texels[at.y * pairs.row_length + at.x], 0f, 1f);
}

fn pairs_store(coords: vec2i, value: vec4f) {
  let at = vec2u(coords);
  if any(at >= pairs.size.xy) {
    return;
  }
  pairs.texels[at.y * pairs.row_length + at.x] = value.xy;
}

@compute @workgroup_size(1)
fn main() {
  pairs_store(vec2i(0i), pairs_load(vec2i(1i)));
}
