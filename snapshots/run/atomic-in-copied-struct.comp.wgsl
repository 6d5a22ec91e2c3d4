struct Data {
  d: array<u32>,
}

struct Cell {
  hits: atomic<u32>,
  w: f32,
}

struct P {
  cells: array<Cell>,
}

struct Cell_1 {
  hits: u32,
  w: f32,
}

@group(0) @binding(0) var<storage, read_write> data: Data;
@group(0) @binding(1) var<storage, read_write> p: P;
var<private> next_int: u32;
var<private> next_float: u32;

fn U(k: i32) -> u32 {
  return data.d[k];
}

fn I(k: i32) -> i32 {
  if k < 0i {
    return -i32(data.d[-k]);
  } else {
    return i32(data.d[k]);
  }
}

fn F(k: i32) -> f32 {
  return f32(I(k));
}

fn put(v: u32) {
  let next_int_1 = next_int;
  next_int = next_int_1 + 1u;
  data.d[next_int_1] = v;
}

fn put_1(v: f32) {
  let next_float_1 = next_float;
  next_float = next_float_1 + 1u;
  data.d[next_float_1] = bitcast<u32>(v);
}

@compute @workgroup_size(1)
fn main() {
  next_int = 64u;
  next_float = 128u;
  let result = F(3i);
  atomicStore(&p.cells[0].hits, U(2i));
  p.cells[0].w = result;
  atomicAdd(&p.cells[0].hits, 5u);
  var c: Cell_1;
  c.hits = atomicLoad(&p.cells[0].hits);
  c.w = p.cells[0].w;
  let result_1 = I(3i);
  atomicStore(&p.cells[result_1].hits, c.hits);
  p.cells[result_1].w = c.w;
  put(c.hits);
  put_1(c.w);
}
