#version 450
#extension GL_EXT_nonuniform_qualifier : require
// Arrays of textures, samplers and both together stay arrays, in a group apart from the uniform buffer.
// flags: --target wgpu --features wgpu-texture-binding-array --count 1:0=6
// run: same
// wgsl: @group(4) @binding(1) var maps: binding_array<texture_2d<f32>, 6>;
// wgsl: @group(4) @binding(501) var maps_sampler: binding_array<sampler, 6>;
// wgsl: @group(5) @binding(0) var table: binding_array<texture_2d<f32>, 6>;
// reflect: "maxBindingArrayElementsPerShaderStage": 21
// reflect: "maxBindingArraySamplerElementsPerShaderStage": 9
// not: switch
layout(binding = 0) uniform Scene { vec4 tint; };
layout(binding = 1) uniform sampler2D maps[6];
layout(binding = 2) uniform sampler samplers[3];
layout(set = 1, binding = 0) uniform texture2D table[];
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 combined;
layout(location = 1) out vec4 apart;
layout(location = 2) out vec4 known;
void main() {
    uvec2 quad = uvec2(gl_FragCoord.xy) / 2u;
    // Lavapipe crashes, also on the original, if a uniform access follows a non-uniform one.
    known = texelFetch(maps[5], ivec2(quad), 0) + vec2(textureSize(maps[1], 1)).xyxy * tint;
    uint column = uint(gl_FragCoord.x);
    combined = texture(maps[nonuniformEXT(column % 6u)], uv);
    apart = textureLod(nonuniformEXT(sampler2D(table[column % 6u], samplers[quad.y % 3u])), 3.0 * uv, 1.0);
}
