enable clip_distances;

struct VertexOutput {
  @builtin(position) @invariant gl_Position: vec4f,
  @builtin(clip_distances) gl_ClipDistance: array<f32, 3>,
  @location(0) shade: vec4f,
}

@vertex
fn main(
  @location(0) corner: vec4f,
  @location(1) plane: u32,
) -> VertexOutput {
  var out: VertexOutput;
  out.gl_Position = vec4f(corner.xy, 0.5f, 1f);
  out.shade = corner;
  out.gl_ClipDistance[0] = corner.x + 0.4f;
  out.gl_ClipDistance[1] = 0.5f - corner.y;
  out.gl_ClipDistance[2] = 1f;
  let value = plane % 3u;
  out.gl_ClipDistance[value] += 0.25f * corner.z;
  return out;
}
