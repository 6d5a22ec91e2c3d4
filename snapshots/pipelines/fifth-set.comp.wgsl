struct A {
  a: f32,
}

struct B {
  b: f32,
}

struct C {
  c: f32,
}

struct D {
  d: f32,
}

struct E {
  e: f32,
}

@group(0) @binding(0) var<storage, read_write> a: A;
@group(1) @binding(0) var<uniform> b: B;
@group(2) @binding(0) var<uniform> c: C;
@group(3) @binding(0) var<uniform> d: D;
@group(3) @binding(1) var<uniform> e: E;

@compute @workgroup_size(1)
fn main() {
  a.a = b.b + c.c * d.d - e.e;
}
