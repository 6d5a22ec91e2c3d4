struct Counters {
  counters: array<u32>,
}

@group(0) @binding(0) var<storage> counters: Counters;

@vertex
fn main(@location(0) position: vec3f) -> @builtin(position) vec4f {
  return vec4f(position * f32(counters.counters[0] & 1u), 1f);
}
