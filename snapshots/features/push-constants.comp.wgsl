struct Results {
  results: array<array<u32, 64>, 32>,
}

struct Points {
  points: array<vec2f, 4>,
}

struct Push {
  @size(8) padding: u32,
  bias: i32,
  steps_0: u32,
  steps_1: u32,
  steps_2: u32,
  transform: mat2x3f,
}

@group(0) @binding(1) var<storage, read_write> results: Results;
@group(0) @binding(2) var<storage, read_write> points: Points;
@group(0) @binding(999) var<uniform> push: Push;
var<private> used: u32;

fn put(v: u32, gl_LocalInvocationIndex: u32) {
  let used_1 = used;
  used = used_1 + 1u;
  results.results[gl_LocalInvocationIndex][used_1] = v;
}

fn put_1(v: i32, gl_LocalInvocationIndex: u32) {
  put(u32(v), gl_LocalInvocationIndex);
}

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  used = 0u;
  let value = gl_LocalInvocationIndex % 3u;
  put_1(push.bias - i32(array(push.steps_0, push.steps_1, push.steps_2)[value]), gl_LocalInvocationIndex);
  points.points[gl_LocalInvocationIndex] = vec3f(f32(gl_LocalInvocationIndex), 1f, 2f) * push.transform
      + vec2f(push.transform[0][value], push.transform[1][value]);
}
