@group(0) @binding(0) var dst: texture_storage_2d<r32uint, write>;

@compute @workgroup_size(1)
fn main(@builtin(global_invocation_id) global_invocation_id: vec3u) {
  textureStore(dst, global_invocation_id.xy, vec4u(global_invocation_id.x + global_invocation_id.y * 10u, 0u, 0u, 0u));
}
