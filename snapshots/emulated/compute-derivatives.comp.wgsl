struct Results {
  results: array<vec4f>,
}

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var<storage, read_write> results: Results;
@group(0) @binding(500) var picture_sampler: sampler;
var<workgroup> quad_values: array<vec2f, 32>;
var<private> waiting_for: u32;

fn quad_slopes(value: vec2f, gl_LocalInvocationIndex: u32) -> array<vec2f, 2> {
  if waiting_for == 0u {
    quad_values[gl_LocalInvocationIndex] = value;
  }
  workgroupBarrier();
  var slopes: array<vec2f, 2>;
  if waiting_for == 0u {
    let left = gl_LocalInvocationIndex - (gl_LocalInvocationIndex & 1u);
    let top = gl_LocalInvocationIndex - ((gl_LocalInvocationIndex / 8u) & 1u) * 8u;
    slopes = array(quad_values[left + 1u] - quad_values[left], quad_values[top + 8u] - quad_values[top]);
  }
  workgroupBarrier();
  return slopes;
}

@compute @workgroup_size(8, 4)
fn main(
  @builtin(local_invocation_id) gl_LocalInvocationID: vec3u,
  @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
) {
  let uv = vec2f(gl_LocalInvocationID.xy) * vec2f(0.125f, 0.03125f);
  if gl_LocalInvocationID.x >= 6u {
    waiting_for = 1u;
  }
  let slopes = quad_slopes(uv, gl_LocalInvocationIndex);
  var temp: vec4f;
  var temp_1: vec2f;
  if waiting_for == 0u {
    temp = textureSampleGrad(picture, picture_sampler, uv, slopes[0], slopes[1]);
    temp_1 = vec2f(uv.x * uv.y, 0f);
  }
  let slopes_1 = quad_slopes(temp_1, gl_LocalInvocationIndex);
  if waiting_for == 0u {
    results.results[gl_LocalInvocationIndex] = temp + slopes_1[1].x;
  }
}
