struct VertexOutput {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(perspective, centroid) given: vec4f,
}

@vertex
fn vs(@location(0) location0: vec4f) -> VertexOutput {
  var out: VertexOutput;
  out.position = location0;
  out.given = location0;
  return out;
}

@fragment
fn fs(@location(0) @interpolate(perspective, centroid) taken: vec4f) -> @location(0) vec4f {
  return taken;
}
