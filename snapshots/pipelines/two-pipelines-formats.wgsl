struct O {
  o: vec4f,
}

@group(0) @binding(0) var<storage> heights: array<f32>;
@group(0) @binding(0) var<storage> colours: array<f32>;
@group(0) @binding(1) var<storage, read_write> o: O;
@group(0) @binding(1) var<storage, read_write> o_1: O;

fn heights_load(coords: i32) -> vec4f {
  let at = u32(coords);
  if at >= arrayLength(&heights) {
    return vec4f(0f, 0f, 0f, 1f);
  }
  return vec4f(heights[at], 0f, 0f, 1f);
}

fn colours_load(coords: i32) -> vec4f {
  let at = u32(coords);
  if at >= arrayLength(&colours) {
    return vec4f(0f, 0f, 0f, 1f);
  }
  return vec4f(colours[at], 0f, 0f, 1f);
}

@compute @workgroup_size(1)
fn main() {
  o.o = heights_load(1i);
}

@compute @workgroup_size(1)
fn other() {
  o_1.o = colours_load(1i);
}
