struct VertexOutput {
  @builtin(position) gl_Position: vec4f,
  @location(0) first: vec4f,
  @location(1) upper: vec4f,
  @location(2) @interpolate(flat) low: vec4i,
  @location(3) pairs_0: vec3f,
  @location(4) pairs_1: vec3f,
}

@vertex
fn main(
  @location(0) corner: vec4f,
  @location(1) ids: vec3i,
) -> VertexOutput {
  var out: VertexOutput;
  let corner_1 = corner.xy;
  let height = corner.w;
  let ids_1 = ids.yz;
  out.gl_Position = vec4f(corner_1, 0.5f, 1f);
  let first = height;
  let rest = vec3f(corner_1, 2f * height);
  let upper = corner_1.yx;
  let low = ids_1.x;
  let high = -ids_1.y;
  var pairs: array<vec2f, 2>;
  var singles: array<f32, 2>;
  for (var i = 0i; i < 2i; i++) {
    pairs[i] = corner_1 + f32(i);
    singles[i] = height - f32(i);
  }
  out.first = vec4f(first, rest);
  out.upper = vec4f(0f, 0f, upper);
  out.low = vec4i(low, 0i, 0i, high);
  out.pairs_0 = vec3f(pairs[0], singles[0]);
  out.pairs_1 = vec3f(pairs[1], singles[1]);
  return out;
}
