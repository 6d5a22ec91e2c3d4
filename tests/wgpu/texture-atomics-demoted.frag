#version 450
#extension GL_EXT_demote_to_helper_invocation : require
// A demoted invocation does no atomic.
// flags: --target wgpu --features wgpu-texture-atomic
// run: same
// wgsl: textureAtomicAdd(
layout(binding = 0, r32ui) uniform uimage2D counts;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
void main() {
    if (int(gl_FragCoord.x) % 3 == 0) demote;
    imageAtomicAdd(counts, ivec2(gl_FragCoord.xy), 7u);
    colour = vec4(dFdx(uv), 0, 1);
}
