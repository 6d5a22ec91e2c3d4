#version 450
#extension GL_EXT_nonuniform_qualifier : require
// A table that is both compared and sampled has a second array for its depths, and its colours are still filtered.
// flags: --target wgpu --features wgpu-texture-binding-array
// wgsl: var table_depth: binding_array<texture_depth_2d, 4>;
// reflect: "sampleType": "float"
// run: same
layout(local_size_x = 16) in;
layout(binding = 0) buffer Result { vec4 result[16]; };
layout(binding = 1) uniform texture2D table[4];
layout(binding = 2) uniform sampler linear;
layout(binding = 3) uniform samplerShadow less;
void main() {
    uint lane = gl_LocalInvocationIndex;
    vec2 uv = vec2((float(lane) + 0.5) / 32.0, 0.53125);
    result[lane].x = textureLod(nonuniformEXT(sampler2D(table[lane % 4u], linear)), uv, 0.0).x;
    result[lane].y = textureLod(nonuniformEXT(sampler2DShadow(table[lane / 4u], less)), vec3(uv, 0.5), 0.0);
}
