enable f16;
enable wgpu_mesh_shader;

struct Work {
  halves: array<f16, 3>,
  bytes: array<u32, 3>,
  wide: u64,
}

struct Payload {
  @size(32) data: Work,
}

var<task_payload> work: Payload;

@task @payload(work) @workgroup_size(1)
fn main() -> @builtin(mesh_task_size) vec3u {
  for (var i = 0u; i < 3u; i++) {
    work.data.halves[i] = f16(0.5f * f32(i));
    work.data.bytes[i] = (254u + i) & 255u;
  }
  work.data.wide = 0x300000005lu;
  return vec3u(1u);
}
