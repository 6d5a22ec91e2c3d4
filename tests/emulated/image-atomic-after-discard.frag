// A helper invocation does no atomic on an image.
// Target vulkan1.3
// run: same
#version 450
#extension GL_EXT_demote_to_helper_invocation : require
layout(binding = 0, r32ui) uniform uimage2D hits;
layout(location = 0) out vec4 colour;
void main() {
    if (int(gl_FragCoord.x) % 3 == 0) demote;
    imageAtomicAdd(hits, ivec2(gl_FragCoord.xy) / 4, 1u);
    colour = vec4(dFdx(gl_FragCoord.x));
}
