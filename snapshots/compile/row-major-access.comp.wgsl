struct Stride16 {
  @size(16) value: array<f32, 3>,
}

struct M {
  m: array<array<Stride16, 2>, 2>,
}

struct Io {
  pick: i32,
  r: array<f32>,
}

@group(0) @binding(0) var<storage, read_write> m: M;
@group(0) @binding(1) var<storage, read_write> io: Io;

@compute @workgroup_size(1)
fn main() {
  let pick = io.pick;
  let pick_1 = io.pick;
  let column = vec2f(m.m[pick][0].value[pick_1], m.m[pick][1].value[pick_1]);
  io.r[0] = column.x;
  io.r[1] = column.y;
  io.r[2] = m.m[1][0].value[2];
  let s = vec3f(1f)
      * mat2x3f(
        vec3f(m.m[0][0].value[0], m.m[0][0].value[1], m.m[0][0].value[2]),
        vec3f(m.m[0][1].value[0], m.m[0][1].value[1], m.m[0][1].value[2])
      );
  io.r[3] = s.x;
  io.r[4] = s.y;
  let sum = io.pick + 1i;
  m.m[0][0].value[sum] = -1f;
  m.m[0][1].value[sum] = -2f;
}
