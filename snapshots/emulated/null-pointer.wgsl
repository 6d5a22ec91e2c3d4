struct Struct {
  m0: u32,
}

@group(0) @binding(0) var<storage, read_write> buffer_0_0: Struct;

fn func(argument: bool, argument_1: vec2u) -> u32 {
  if argument {
    return 0u;
  }
  return 9u;
}

@compute @workgroup_size(1)
fn main() {
  buffer_0_0.m0 = func(false, vec2u(0xffffffffu));
}
