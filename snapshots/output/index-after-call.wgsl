@group(0) @binding(0) var<storage, read_write> buffer_0_0: array<i32>;
var<private> global: i32;

fn func() -> bool {
  global = 1i;
  return true;
}

fn func_1() -> bool {
  return true;
}

@compute @workgroup_size(1)
fn main() {
  var temp = array<bool, 2>();
  let condition = func() && func_1();
  temp[global] = condition;
  buffer_0_0[0] = i32(temp[1]);
}
