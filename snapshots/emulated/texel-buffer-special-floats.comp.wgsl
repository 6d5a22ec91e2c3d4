@group(0) @binding(1) var<storage, read_write> halves: array<vec2u>;
@group(0) @binding(2) var<storage, read_write> unsigned_floats: array<u32>;

fn halves_store(coords: i32, value: vec4f) {
  let at = u32(coords);
  if at >= arrayLength(&halves) {
    return;
  }
  halves[at] = vec2u(
    insertBits(spv_half_bits_f32(value.x), spv_half_bits_f32(value.y), 16u, 16u),
    insertBits(spv_half_bits_f32(value.z), spv_half_bits_f32(value.w), 16u, 16u)
  );
}

fn unsigned_floats_store(coords: i32, value: vec4f) {
  let at = u32(coords);
  if at >= arrayLength(&unsigned_floats) {
    return;
  }
  let value_1 = spv_half_bits_f32(value.x);
  let value_2 = spv_half_bits_f32(value.y);
  let value_3 = spv_half_bits_f32(value.z);
  unsigned_floats[at] = insertBits(
    insertBits(
      select(value_1 >> 4u, 0u, (value_1 ^ 32768u) <= 31744u),
      select(value_2 >> 4u, 0u, (value_2 ^ 32768u) <= 31744u),
      11u,
      11u
    ),
    select(value_3 >> 5u, 0u, (value_3 ^ 32768u) <= 31744u),
    22u,
    10u
  );
}

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let i = i32(gl_LocalInvocationIndex);
  var indexable = array(0x7f800000u, 0xff800000u, 0x7fc00000u, 0xffc00000u);
  let texel = vec4f(bitcast<f32>(indexable[i]), -2.5f, 64512f, -65504f);
  halves_store(i, texel);
  unsigned_floats_store(i, texel);
}

fn spv_half_bits_f32(x: f32) -> u32 {
  let bits = bitcast<u32>(x);
  let magnitude = bits & u32(0x7fffffffu);
  let is_odd = (magnitude >> u32(13u)) & u32(1u);
  let normal = min((magnitude - 0x38000000u + 0xfffu + is_odd) >> u32(13u), u32(0x7c00u));
  let subnormal = u32(round(bitcast<f32>(min(magnitude, u32(0x38800000u))) * 0x1p24f));
  let number = select(normal, subnormal, magnitude < u32(0x38800000u));
  return select(number, u32(0x7e00u), magnitude > u32(0x7f800000u)) | ((bits ^ magnitude) >> u32(16u));
}
