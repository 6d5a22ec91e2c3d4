struct Io {
  r: array<f32>,
}

@group(0) @binding(0) var<storage, read_write> io: Io;

@compute @workgroup_size(1)
fn main() {
  io.r[0] = 3.4028234663852886e38f;
  io.r[1] = -3.4028234663852886e38f;
  io.r[2] = 1.1754943508222875e-38f;
  io.r[3] = 1.0000001f;
  io.r[4] = bitcast<f32>(spv_runtime_u32(0x7f800000u));
}

fn spv_runtime_u32(x: u32) -> u32 {
  return x;
}
