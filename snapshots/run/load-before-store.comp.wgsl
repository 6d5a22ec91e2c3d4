struct Data {
  d: array<u32>,
}

const next_float = 128u;

@group(0) @binding(0) var<storage, read_write> data: Data;
var<private> next_int: u32;
var<private> g: i32;

fn I(k: i32) -> i32 {
  if k < 0i {
    return -i32(data.d[-k]);
  } else {
    return i32(data.d[k]);
  }
}

fn bump() -> i32 {
  let sum = g + 1i;
  g = sum;
  return sum;
}

fn put(v: u32) {
  let next_int_1 = next_int;
  next_int = next_int_1 + 1u;
  data.d[next_int_1] = v;
}

fn put_1(v: i32) {
  put(u32(v));
}

fn put_2(v: bool) {
  put(u32(v));
}

@compute @workgroup_size(1)
fn main() {
  next_int = 64u;
  g = I(1i);
  var a = array(I(4i), I(5i), I(6i));
  var i = I(0i);
  let g_1 = g;
  let result = bump();
  put_1(g_1 + result * 10i + g * 100i);
  let i_1 = i;
  i = i_1 + 1i;
  a[i_1] = a[2] + i;
  put_1(a[0]);
  let i_2 = i;
  i = i_2 - 1i;
  put_1(a[i_2] + i);
  let x = data.d[5];
  data.d[5] = 50u;
  put(x + data.d[5]);
  let condition = I(0i) > 0i && bump() > 0i;
  put_2(condition);
  put_1(g);
}
