@group(0) @binding(0) var<storage, read_write> buffer_0_0: array<u32>;

@compute @workgroup_size(1)
fn main() {
  buffer_0_0[64] = 0xfffffffdu;
  buffer_0_0[65] = 0x80000002u;
  buffer_0_0[66] = 0xfffffff0u;
  buffer_0_0[67] = 0x80000000u;
  buffer_0_0[68] = 0xfffffffeu;
  let value = buffer_0_0[0];
  if value != 0u {
    buffer_0_0[69] = value / spv_runtime_u32(0u);
    buffer_0_0[70] = 0x7f800000u;
    buffer_0_0[71] = value << spv_runtime_u32(40u);
  }
}

fn spv_runtime_u32(x: u32) -> u32 {
  return x;
}
