struct Io {
  x: vec4f,
  nans: vec4u,
  infs: vec4u,
}

@group(0) @binding(0) var<storage, read_write> io: Io;

@compute @workgroup_size(1)
fn main() {
  io.nans = vec4u(spv_is_nan_vec4f(io.x));
  io.infs = vec4u(spv_is_inf_vec4f(io.x));
}

fn spv_is_nan_vec4f(x: vec4f) -> vec4<bool> {
  return (bitcast<vec4u>(vec4f(x)) & vec4u(0x7fffffffu)) > vec4u(0x7f800000u);
}

fn spv_is_inf_vec4f(x: vec4f) -> vec4<bool> {
  return (bitcast<vec4u>(vec4f(x)) & vec4u(0x7fffffffu)) == vec4u(0x7f800000u);
}
