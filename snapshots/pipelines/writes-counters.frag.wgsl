struct Counters {
  counters: array<u32>,
}

struct Push {
  step: u32,
}

@group(0) @binding(0) var<storage, read_write> counters: Counters;
@group(0) @binding(999) var<uniform> push_constants: Push;

@fragment
fn main() -> @location(0) vec4f {
  counters.counters[1] = push_constants.step;
  return vec4f(1f);
}
