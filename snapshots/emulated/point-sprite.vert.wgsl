struct Viewport {
  origin: vec2f,
  size: vec2f,
}

struct VertexOutput {
  @builtin(position) gl_Position: vec4f,
  @location(0) @interpolate(flat) tint: vec4f,
  @location(13) @interpolate(flat) point: vec4u,
}

@group(0) @binding(449) var<uniform> viewport: Viewport;

@vertex
fn main(
  @location(0) place: vec4f,
  @builtin(instance_index) instance_index: u32,
  @builtin(vertex_index) vertex_index: u32,
) -> VertexOutput {
  var out: VertexOutput;
  let gl_VertexIndex = i32(instance_index);
  let gl_InstanceIndex = i32(vertex_index / 4u);
  var gl_Position = vec4f(floor(place.xy * 5f) / 4f + 0.0625f, place.z, 1f) * (place.w + 0.5f);
  var gl_PointSize = 2f + floor(8f * place.w);
  out.tint = vec4f(place.xy, f32(gl_VertexIndex), f32(gl_InstanceIndex));
  if !(place.z < 0f) {
    gl_PointSize *= 0.5f;
  }
  out.gl_Position = vec4f(gl_Position.x, -gl_Position.y, gl_Position.zw);
  let centre = out.gl_Position;
  let xy = centre.xy;
  let w = vec2f(centre.w);
  let point_size = clamp(gl_PointSize, 1f, 2048f);
  let corner = select(vec2f(-1f), vec2f(1f), vec2<bool>((vertex_index & 1u) != 0u, (vertex_index & 2u) != 0u));
  out.gl_Position = vec4f(xy + corner * point_size / viewport.size * w, centre.zw);
  let centre_pixel = viewport.origin + (xy / w * vec2f(0.5f, -0.5f) + 0.5f) * viewport.size;
  out.point = vec4u(bitcast<vec2u>(centre_pixel), bitcast<u32>(point_size), instance_index);
  return out;
}
