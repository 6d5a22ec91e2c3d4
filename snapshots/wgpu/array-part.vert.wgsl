struct Single {
  colour: vec4f,
}

struct Counted {
  colour: vec4f,
  count: u32,
}

struct Tint {
  colour: vec4f,
}

struct VertexOutput {
  @builtin(position) gl_Position: vec4f,
  @location(0) colour: vec4f,
}

@group(0) @binding(1) var<storage> single: Single;
@group(0) @binding(49) var<storage> counted_1: Counted;
@group(0) @binding(113) var<uniform> tints_1: Tint;

@vertex
fn main(@location(0) position: vec4f) -> VertexOutput {
  var out: VertexOutput;
  out.gl_Position = position;
  out.colour = counted_1.colour + single.colour + tints_1.colour;
  return out;
}
