struct Target {
  target_: array<vec4f>,
}

@group(0) @binding(0) var<storage> Vectors: array<vec4u>;
@group(0) @binding(1) var<storage> Halves: array<vec2u>;
@group(0) @binding(2) var<storage, read_write> target_: Target;

@compute @workgroup_size(8)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3u) {
  let t = gl_GlobalInvocationID.x;
  let Halves_1 = Halves[t];
  let sum = t * 16u + t % 12u;
  target_.target_[t] = vec4f(Vectors[t] >> vec4u(24u))
      + vec4f(unpack2x16float(Halves_1.x), unpack2x16float(Halves_1.y))
        * f32((Vectors[(sum + 4u) / 16u][(sum + 4u) / 4u % 4u] >> ((sum & 3u) * 8u)) & 255u)
      + f32(i32(arrayLength(&Vectors) * 16u / 16u));
}
