// The reflection names each language extension that the WGSL needs.
// flags: --push-constants immediate
// reflect: "languageFeatures": [ "readonly_and_readwrite_storage_textures", "subgroup_id", "texture_formats_tier1", "immediate_address_space" ]
#version 450
#extension GL_KHR_shader_subgroup_basic : require
layout(local_size_x = 8) in;
layout(binding = 0, r32f) readonly uniform image2D source;
layout(binding = 1, r16f) writeonly uniform image2D result;
layout(push_constant) uniform Settings { float gain; };
void main() {
  ivec2 texel = ivec2(gl_LocalInvocationID.xy);
  imageStore(result, texel, imageLoad(source, texel) * gain + float(gl_SubgroupID));
}
