struct B {
  o: array<i32>,
}

@group(0) @binding(0) var<storage, read_write> b: B;

fn fetch(hit: ptr<function, bool>) -> bool {
  *hit = b.o[1] > 0i;
  return b.o[2] > 0i;
}

@compute @workgroup_size(1)
fn main() {
  var hit: bool;
  if b.o[0] == 12345i {
    hit = true;
  } else {
    hit = fetch(&hit);
  }
  b.o[3] = i32(hit);
}
