struct Data {
  a: f32,
  b: f32,
  c: f32,
}

@group(0) @binding(0) var<storage, read_write> data: Data;

@compute @workgroup_size(1)
fn main() {
  let sum = data.a * data.b + data.c;
  data.a = sum;
}
