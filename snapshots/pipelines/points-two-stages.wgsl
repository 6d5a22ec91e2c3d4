struct Viewport {
  origin: vec2f,
  size: vec2f,
}

struct VertexOutput {
  @builtin(position) gl_Position: vec4f,
  @location(0) @interpolate(flat) uv: vec2f,
  @location(1) @interpolate(flat) more: vec2f,
  @location(13) @interpolate(flat) point: vec4u,
}

@group(0) @binding(0) var albedo: texture_2d<f32>;
@group(0) @binding(449) var<uniform> viewport: Viewport;
@group(0) @binding(500) var albedo_sampler: sampler;

@vertex
fn main(
  @builtin(vertex_index) vertex_index: u32,
  @builtin(instance_index) instance_index: u32,
) -> VertexOutput {
  var out: VertexOutput;
  out.uv = vec2f(1f);
  out.more = out.uv;
  out.gl_Position = vec4f(1f);
  let centre = out.gl_Position;
  let xy = centre.xy;
  let w = vec2f(centre.w);
  let point_size = 4f;
  let corner = select(vec2f(-1f), vec2f(1f), vec2<bool>((vertex_index & 1u) != 0u, (vertex_index & 2u) != 0u));
  out.gl_Position = vec4f(xy + corner * point_size / viewport.size * w, centre.zw);
  let centre_pixel = viewport.origin + (xy / w * vec2f(0.5f, -0.5f) + 0.5f) * viewport.size;
  out.point = vec4u(bitcast<vec2u>(centre_pixel), 0x40800000u, instance_index);
  return out;
}

@fragment
fn main_1(@location(0) @interpolate(flat) uv: vec2f) -> @location(0) vec4f {
  return textureSample(albedo, albedo_sampler, uv);
}
