@group(0) @binding(0) var depths: texture_storage_2d<r32uint, write>;

@compute @workgroup_size(1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3u) {
  textureStore(depths, vec3i(gl_GlobalInvocationID).xy, vec4u(0xffffffffu));
}
