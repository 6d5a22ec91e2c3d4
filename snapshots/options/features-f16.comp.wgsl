enable f16;

struct Halves {
  halves: array<f16>,
}

@group(0) @binding(0) var<storage, read_write> halves: Halves;

@compute @workgroup_size(8)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3u) {
  halves.halves[gl_GlobalInvocationID.x] = f16(gl_GlobalInvocationID.x);
}
