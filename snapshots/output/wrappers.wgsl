struct UBO {
  tint: vec4f,
}

@group(0) @binding(0) var<uniform> ubo: UBO;

@fragment
fn main(@location(0) COLOR0: vec4f) -> @location(0) vec4f {
  return ubo.tint * COLOR0;
}
