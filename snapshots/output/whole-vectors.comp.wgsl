struct Source {
  source: array<f32>,
}

struct Target {
  target_: array<vec4f>,
}

@group(0) @binding(0) var<storage> source: Source;
@group(0) @binding(1) var<storage, read_write> target_: Target;
var<workgroup> pairs: array<vec2u, 8>;

@compute @workgroup_size(8)
fn main(
  @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
  @builtin(global_invocation_id) gl_GlobalInvocationID: vec3u,
) {
  let t = gl_LocalInvocationIndex;
  let g = gl_GlobalInvocationID.x;
  pairs[t] = vec2u(2u * t, t);
  workgroupBarrier();
  let vector = vec2f(pairs[7u - t]);
  target_.target_[g] = vec4f(vector.y, source.source[t], source.source[t + 1u], vector.x);
}
