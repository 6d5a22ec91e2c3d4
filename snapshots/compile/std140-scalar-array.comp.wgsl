struct Stride16 {
  @size(16) value: f32,
}

struct Stride16_1 {
  @size(16) value: vec2f,
}

struct U {
  gain: array<Stride16, 3>,
  taps: array<Stride16_1, 2>,
  tail: f32,
}

struct Io {
  pick: i32,
  r: array<f32>,
}

@group(0) @binding(0) var<uniform> u: U;
@group(0) @binding(1) var<storage, read_write> io: Io;

@compute @workgroup_size(1)
fn main() {
  var mine: array<f32, 3>;
  mine[0] = u.gain[0].value;
  mine[1] = u.gain[1].value;
  mine[2] = u.gain[2].value;
  io.r[0] = u.gain[io.pick].value;
  io.r[1] = u.taps[io.pick].value.y;
  io.r[2] = mine[io.pick + 1i];
  io.r[3] = u.tail;
}
