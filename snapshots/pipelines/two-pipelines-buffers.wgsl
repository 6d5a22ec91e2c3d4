struct A {
  n: u32,
}

struct Big {
  m: array<mat4x4f, 8>,
}

struct U {
  small: vec4f,
}

struct V {
  big: array<mat4x4f, 8>,
}

struct O {
  o: f32,
}

@group(0) @binding(0) var<storage, read_write> a: A;
@group(0) @binding(0) var<storage, read_write> big: Big;
@group(0) @binding(1) var<uniform> u: U;
@group(0) @binding(1) var<uniform> v: V;
@group(0) @binding(2) var<storage, read_write> o: O;

@compute @workgroup_size(1)
fn main() {
  a.n = u32(u.small.x);
}

@compute @workgroup_size(1)
fn other() {
  o.o = big.m[7][1].y + v.big[3][1].y;
}
