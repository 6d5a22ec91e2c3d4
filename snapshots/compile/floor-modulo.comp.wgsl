struct Io {
  f: vec2f,
  big: vec2i,
  neg: vec2i,
  rf: f32,
  rbig: i32,
  rneg: i32,
}

@group(0) @binding(0) var<storage, read_write> io: Io;

@compute @workgroup_size(1)
fn main() {
  io.rf = spv_mod_floor_f32(io.f.x, io.f.y);
  io.rbig = spv_smod_i32(io.big.x, io.big.y);
  io.rneg = spv_smod_i32(io.neg.x, io.neg.y);
}

fn spv_mod_floor_f32(x: f32, y: f32) -> f32 {
  return x - y * floor(x / y);
}

fn spv_smod_i32(a: i32, b: i32) -> i32 {
  let rest = a % b;
  return select(rest, rest + b, (rest != i32()) & ((rest ^ b) < i32()));
}
