enable wgpu_binding_array;

struct Counted {
  colour: vec4f,
  count: atomic<u32>,
}

struct Single {
  colour: vec4f,
}

struct Tint {
  colour: vec4f,
}

@group(4) @binding(0) var<storage, read_write> counted: binding_array<Counted, 1001>;
@group(4) @binding(1) var<storage> singles: binding_array<Single, 1001>;
@group(4) @binding(2) var<storage> tints: binding_array<Tint, 1001>;

@fragment
fn main(@location(0) colour: vec4f) -> @location(0) vec4f {
  atomicOr(&counted[2].count, 4u);
  return colour + singles[3].colour + tints[4].colour;
}
