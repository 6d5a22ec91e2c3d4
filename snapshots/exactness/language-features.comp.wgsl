enable subgroups;

struct Settings {
  gain: f32,
}

var<immediate> settings: Settings;
@group(0) @binding(0) var source: texture_storage_2d<r32float, read>;
@group(0) @binding(1) var result: texture_storage_2d<r16float, write>;

@compute @workgroup_size(8)
fn main(
  @builtin(local_invocation_id) gl_LocalInvocationID: vec3u,
  @builtin(subgroup_id) gl_SubgroupID: u32,
) {
  let texel = vec2i(gl_LocalInvocationID.xy);
  textureStore(result, texel, textureLoad(source, texel) * settings.gain + f32(gl_SubgroupID));
}
