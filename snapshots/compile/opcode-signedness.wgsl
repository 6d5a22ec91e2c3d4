struct Struct {
  m0: array<u32>,
}

@group(0) @binding(0) var<storage, read_write> io: Struct;

@compute @workgroup_size(1)
fn main() {
  let value = io.m0[0];
  let value_1 = io.m0[1];
  io.m0[2] = u32(i32(value) < i32(value_1));
  io.m0[3] = u32(value < value_1);
  io.m0[4] = u32(i32(value) >> value_1);
  io.m0[5] = value >> value_1;
  io.m0[6] = u32(i32(value) / i32(value_1));
  io.m0[7] = bitcast<u32>(f32(i32(value)));
}
