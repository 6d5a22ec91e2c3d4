fn acc(s: ptr<function, f32>, v: f32) {
  *s += v;
}

fn near(a: vec2f, uv: vec2f) -> bool {
  return length(a - uv) < 0.1f;
}

fn pick(k: i32) -> f32 {
  switch k {
    case 0i {
      return 1f;
    }
    default {
      return 2f;
    }
  }
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  var s = 0f;
  acc(&s, uv.x);
  acc(&s, uv.y);
  var o = vec4f(0f);
  if near(vec2f(0f), uv) || near(vec2f(1f), uv) || near(vec2f(0.5f), uv) {
    let product = s * pick(i32(s));
    o = vec4f(product, product, product, o.w);
  }
  return o;
}
