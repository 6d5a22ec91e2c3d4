struct Target {
  target_: array<vec4f>,
}

@group(0) @binding(0) var<storage> Vectors: array<vec4u>;
@group(0) @binding(1) var<storage, read_write> target_: Target;

@compute @workgroup_size(8)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3u) {
  let t = gl_GlobalInvocationID.x;
  let sum = t + 3u;
  target_.target_[t] = bitcast<vec4f>(Vectors[t]) + bitcast<f32>(Vectors[sum / 4u][sum % 4u])
      + f32(i32(arrayLength(&Vectors) * 16u / 4u));
}
