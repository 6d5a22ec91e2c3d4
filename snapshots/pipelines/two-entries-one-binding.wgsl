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
  let gl_Position = u.p + pc.p;
  return gl_Position;
}

@fragment
fn main_1() -> @location(0) vec4f {
  let o = u_1.c + pc_1.b;
  return o;
}
