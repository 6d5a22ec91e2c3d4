@fragment
fn main(
  @location(0) @interpolate(perspective, sample) uv: vec2f,
  @builtin(sample_index) sample_index: u32,
  @builtin(position) position: vec4f,
) -> @location(0) vec4f {
  let vector = position.xy;
  let vector_1 = position.zw;
  let gl_SamplePosition = array(
    vec2f(0.375f, 0.125f), vec2f(0.875f, 0.375f), vec2f(0.125f, 0.625f), vec2f(0.625f, 0.875f)
  )[sample_index];
  let sum = floor(vector) + gl_SamplePosition;
  let difference = sum - vector;
  let position_1 = vec4f(sum, vector_1 + dpdxFine(vector_1) * difference.x + dpdyFine(vector_1) * difference.y);
  let gl_SampleID = i32(sample_index);
  let inverse_w_dx = dpdxFine(position_1.w);
  let inverse_w_dy = dpdyFine(position_1.w);
  let inverse_w = vec3f(inverse_w_dx, inverse_w_dy, position_1.w) / position_1.w;
  let product = uv * position_1.w;
  let uv_dx = (dpdxFine(product) - uv * inverse_w_dx) / position_1.w;
  let uv_dy = (dpdyFine(product) - uv * inverse_w_dy) / position_1.w;
  let offset = array(
    vec2f(0.375f, 0.125f), vec2f(0.875f, 0.375f), vec2f(0.125f, 0.625f), vec2f(0.625f, 0.875f)
  )[u32(gl_SampleID) & 3u] - 0.5f;
  let difference_1 = offset - (gl_SamplePosition - 0.5f);
  let reach = difference_1 / dot(inverse_w, vec3f(difference_1, 1f));
  return vec4f(uv + uv_dx * reach.x + uv_dy * reach.y, gl_SamplePosition);
}
