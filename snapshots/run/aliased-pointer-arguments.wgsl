@group(0) @binding(0) var<storage, read_write> buffer_0_0: array<u32>;
var<private> global: u32 = 7u;

fn func(argument: u32) -> u32 {
  return 5u;
}

fn func_1() -> u32 {
  global = 9u;
  return global;
}

@compute @workgroup_size(1)
fn main() {
  buffer_0_0[64] = func(1u);
  buffer_0_0[65] = func_1();
}
