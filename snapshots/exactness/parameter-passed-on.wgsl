struct Struct {
  m0: u32,
  m1: u32,
}

@group(0) @binding(0) var<storage, read_write> buffer_0_0: Struct;

fn func(argument: ptr<function, u32>) {
  *argument += 1u;
}

fn func_1(argument: u32) -> u32 {
  var temp = argument;
  func(&temp);
  return temp;
}

@compute @workgroup_size(1)
fn main() {
  buffer_0_0.m0 = func_1(41u);
}
