// A store to a small float keeps infinities and NaN, and an unsigned one makes what is negative 0.
// run: same
#version 450
layout(local_size_x = 4) in;
layout(binding = 1, rgba16f) uniform writeonly imageBuffer halves;
layout(binding = 2, r11f_g11f_b10f) uniform writeonly imageBuffer unsigned_floats;
const uint SPECIAL[4] = uint[](0x7f800000u, 0xff800000u, 0x7fc00000u, 0xffc00000u);
void main() {
    int i = int(gl_LocalInvocationIndex);
    vec4 texel = vec4(uintBitsToFloat(SPECIAL[i]), -2.5, 64512.0, -65504.0);
    imageStore(halves, i, texel);
    imageStore(unsigned_floats, i, texel);
}
