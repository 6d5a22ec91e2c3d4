@group(0) @binding(0) var<storage> Weights: array<u32>;
@group(0) @binding(1) var<storage, read_write> Results: array<u32>;

@compute @workgroup_size(1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3u) {
  let at = gl_GlobalInvocationID.x;
  let Weights_1 = Weights[at + 1u];
  let vector = spv_encode_float_vec4f(
    spv_decode_bfloat16_vec2u(vec2u(Weights_1 & 65535u, (Weights_1 >> 16u) & 65535u)).xyxy
      * spv_decode_float_u32(Weights[0] & 255u, 4u, 3u, 126u),
    5u,
    2u,
    124u
  ) & vec4u(255u);
  Results[at] = vector.x | (vector.y << 8u) | (vector.z << 16u) | (vector.w << 24u);
}

fn spv_encode_float_vec4f(x: vec4f, exponent_bits: u32, fraction_bits: u32, overflow: u32) -> vec4u {
  let bits = bitcast<vec4u>(x);
  let magnitude = bits & vec4u(0x7fffffffu);
  let least_normal = vec4u(129u - (1u << (exponent_bits - 1u)));
  let exponent = clamp(magnitude >> vec4u(23u), vec4u(1u), least_normal);
  let aligned = magnitude - ((exponent - 1u) << vec4u(23u));
  let dropped = min(least_normal - exponent + 23u - fraction_bits, vec4u(31u));
  let is_odd = (aligned >> dropped) & vec4u(1u);
  let rounded = (aligned + (vec4u(1u) << (dropped - 1u)) - 1u + is_odd) >> dropped;
  let not_a_number = vec4u((1u << (exponent_bits + fraction_bits)) - 1u);
  let number = select(min(rounded, vec4u(overflow)), not_a_number, magnitude > vec4u(0x7f800000u));
  return number | ((bits ^ magnitude) >> vec4u(31u - exponent_bits - fraction_bits));
}

fn spv_decode_bfloat16_vec2u(bits: vec2u) -> vec2f {
  return bitcast<vec2f>(bits << vec2u(16u));
}

fn spv_decode_float_u32(bits: u32, exponent_bits: u32, fraction_bits: u32, largest: u32) -> f32 {
  let bias = (1u << (exponent_bits - 1u)) - 1u;
  let magnitude = bits & u32((1u << (exponent_bits + fraction_bits)) - 1u);
  let aligned = magnitude << u32(23u - fraction_bits);
  let subnormal = bitcast<u32>(f32(magnitude) * bitcast<f32>((128u - bias - fraction_bits) << 23u));
  let finite = select(aligned + ((127u - bias) << 23u), subnormal, magnitude < u32(1u << fraction_bits));
  let number = select(finite, aligned | u32(0x7f800000u), magnitude > u32(largest));
  return bitcast<f32>(number | ((bits ^ magnitude) << u32(31u - exponent_bits - fraction_bits)));
}
