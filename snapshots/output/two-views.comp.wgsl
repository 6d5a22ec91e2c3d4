struct D {
  d: array<vec4f>,
}

@group(0) @binding(0) var<storage> A4: array<u32>;
@group(0) @binding(1) var<storage> H4: array<u32>;
@group(0) @binding(2) var<storage, read_write> d: D;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3u) {
  let t = gl_GlobalInvocationID.x;
  let product = t * 4u;
  let product_1 = t * 2u;
  d.d[t] = bitcast<vec4f>(vec4u(A4[product], A4[product + 1u], A4[product + 2u], A4[product + 3u]))
        * vec4f(unpack2x16float(H4[product_1]), unpack2x16float(H4[product_1 + 1u])) + bitcast<f32>(A4[t])
      + unpack2x16float((H4[t / 2u] >> ((t & 1u) * 16u)) & 65535u).x;
}
