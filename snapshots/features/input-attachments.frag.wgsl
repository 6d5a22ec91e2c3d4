struct FragmentOutput {
  @location(0) color: vec4f,
  @location(1) numbers: vec4i,
}

@group(0) @binding(0) var albedo: texture_2d<f32>;
@group(0) @binding(1) var offsets: texture_2d<i32>;
@group(0) @binding(2) var ids: texture_2d<u32>;

fn reversed(position: vec4f) -> vec4f {
  return textureLoad(albedo, vec2i(position.xy), 0i).wzyx;
}

@fragment
fn main(@builtin(position) position: vec4f) -> FragmentOutput {
  var out: FragmentOutput;
  out.color = textureLoad(albedo, vec2i(position.xy), 0i) + reversed(position) * 2f;
  out.numbers = textureLoad(offsets, vec2i(position.xy), 0i) - 3i * vec4i(textureLoad(ids, vec2i(position.xy), 0i));
  return out;
}
