const scale = 2.5f;
const none = 0i;

var<private> calls: f32;

fn shade(uv: vec2f) -> f32 {
  calls += 1f;
  return uv.x * scale;
}

fn twice(uv: vec2f) -> f32 {
  let result = shade(uv);
  let result_1 = shade(uv);
  return result + result_1;
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  calls = 0f;
  var total = twice(uv);
  if none != 0i {
    total += f32(i32(uv.y) / spv_runtime_i32(none));
  }
  return vec4f(total, calls, uv);
}

fn spv_runtime_i32(x: i32) -> i32 {
  return x;
}
