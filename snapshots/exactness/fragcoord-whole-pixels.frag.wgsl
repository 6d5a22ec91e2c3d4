@group(0) @binding(0) var picture: texture_multisampled_2d<f32>;

fn pixel_of(position: vec2f) -> vec2i {
  return vec2i(position);
}

@fragment
fn main(
  @builtin(position) gl_FragCoord: vec4f,
  @builtin(sample_index) sample_index: u32,
) -> @location(0) vec4f {
  let gl_SampleID = i32(sample_index);
  let position = gl_FragCoord;
  return textureLoad(picture, pixel_of(position.xy) & vec2i(3i), gl_SampleID) + floor(position.y) * 0.01f;
}
