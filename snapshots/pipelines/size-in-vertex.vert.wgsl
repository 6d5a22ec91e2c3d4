struct VertexOutput {
  @builtin(position) gl_Position: vec4f,
  @location(0) q: vec4f,
}

@group(0) @binding(0) var t: texture_storage_2d<rgba32float, read>;

@vertex
fn main(@location(0) p: vec4f) -> VertexOutput {
  var out: VertexOutput;
  out.q = p;
  out.gl_Position = p;
  out.q = vec4f(out.q.xy + vec2f(vec2i(textureDimensions(t))), out.q.zw);
  return out;
}
