struct Progress {
  finished: atomic<u32>,
  total: atomic<u32>,
  partial: array<atomic<u32>>,
}

@group(0) @binding(0) var<storage, read_write> progress: Progress;
var<workgroup> ticket: u32;

@compute @workgroup_size(4)
fn main(
  @builtin(global_invocation_id) gl_GlobalInvocationID: vec3u,
  @builtin(workgroup_id) gl_WorkGroupID: vec3u,
  @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
  @builtin(num_workgroups) gl_NumWorkGroups: vec3u,
) {
  atomicStore(&progress.partial[gl_GlobalInvocationID.x], bitcast<u32>(f32(gl_WorkGroupID.x + 1u)));
  storageBarrier();
  workgroupBarrier();
  if gl_LocalInvocationIndex == 0u {
    ticket = atomicAdd(&progress.finished, 1u);
  }
  storageBarrier();
  workgroupBarrier();
  if ticket != gl_NumWorkGroups.x - 1u {
    return;
  }
  if gl_LocalInvocationIndex == 0u {
    let value = atomicLoad(&progress.partial[0]);
    let value_1 = atomicLoad(&progress.partial[3]);
    atomicStore(&progress.total, bitcast<u32>(bitcast<f32>(value) + bitcast<f32>(value_1)));
  }
}
