#version 450
#extension GL_EXT_nonuniform_qualifier : require
// The binder's test of binding arrays. Most elements are empty, and `maps` has a colour, a depth, a 3D and an integer texture.
// flags: --target wgpu
layout(local_size_x = 1) in;
layout(binding = 0) buffer Seen { float seen[]; };
layout(binding = 1) uniform texture2D maps[1001];
layout(binding = 2) uniform sampler samplers[1001];
layout(binding = 4) uniform samplerShadow comparisons[1001];
layout(binding = 3) readonly buffer Value { float value; } values[1001];
void main() {
    seen[0] = textureLod(sampler2D(maps[900], samplers[3]), vec2(0.5), 0.0).x;
    seen[1] = textureLod(sampler2DShadow(maps[2], comparisons[1000]), vec3(0.5, 0.5, 0.25), 0.0);
    seen[2] = values[17].value;
    seen[3] = values[1000 + gl_WorkGroupID.x].value;
    seen[4] = textureSize(sampler2DShadow(maps[2], comparisons[1000]), 0).x;
    seen[5] = textureSize(sampler2D(maps[900], samplers[3]), 0).x;
}
