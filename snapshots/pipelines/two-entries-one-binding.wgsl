struct U {
  p: vec4f,
}

struct U_1 {
  p: vec4f,
  c: vec4f,
}

struct P {
  padding: u32,
  b: vec4f,
}

@group(0) @binding(0) var<uniform> u: U;
@group(0) @binding(0) var<uniform> u_1: U_1;
@group(0) @binding(999) var<uniform> pc: U;
@group(0) @binding(999) var<uniform> pc_1: P;

@vertex
fn main() -> @builtin(position) vec4f {
  return u.p + pc.p;
}

@fragment
fn main_1() -> @location(0) vec4f {
  return u_1.c + pc_1.b;
}
