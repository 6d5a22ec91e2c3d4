@id(3) override ON: bool = false;
@id(4) override GAIN: f32 = 0.5f;

@group(0) @binding(0) var<storage, read_write> Results: array<u32>;

@compute @workgroup_size(1)
fn main() {
  Results[0] = 0xffffffffu;
  Results[1] = 0xffffffffu;
  Results[2] = 1u;
  Results[3] = 0x80000000u;
  Results[4] = 0xffffffffu;
  Results[5] = 0x1fffffu;
  Results[6] = bitcast<u32>(select(spv_runtime_f32(1f), GAIN, ON));
}

fn spv_runtime_f32(x: f32) -> f32 {
  return x;
}
