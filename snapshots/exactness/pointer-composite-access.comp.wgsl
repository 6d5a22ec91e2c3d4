struct B {
  v: vec4f,
}

@group(0) @binding(0) var<storage, read_write> b: B;

fn f(p: ptr<function, vec4f>) {
  (*p).x += (*p).y;
}

@compute @workgroup_size(1)
fn main() {
  var a = b.v;
  f(&a);
  b.v = a;
}
