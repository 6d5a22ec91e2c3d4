struct B {
  i: u32,
  o: u32,
}

@id(0) override RAY_FLAG_FORCE_OPAQUE_: u32 = 77u;

@group(0) @binding(0) var<storage, read_write> b: B;

@compute @workgroup_size(1)
fn main() {
  let RAY_FLAG_NONE_ = b.i + 5u;
  b.o = RAY_FLAG_NONE_ * RAY_FLAG_FORCE_OPAQUE_;
}
