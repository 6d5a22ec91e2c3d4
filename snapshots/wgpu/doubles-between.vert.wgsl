enable wgpu_f64;

struct VertexOutput {
  @builtin(position) gl_Position: vec4f,
  @location(0) @interpolate(flat) single: f64,
  @location(1) @interpolate(flat) pair: vec2<f64>,
}

@vertex
fn main(@location(0) position: vec4f) -> VertexOutput {
  var out: VertexOutput;
  out.gl_Position = position;
  out.single = f64(position.x) + 1e-12lf;
  out.pair = vec2<f64>(position.xy);
  return out;
}
