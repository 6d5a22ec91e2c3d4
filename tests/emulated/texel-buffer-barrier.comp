// A barrier for images orders the storage buffer that a texel buffer becomes.
// wgsl: storageBarrier();
// not: textureBarrier
// run: same
#version 450
layout(local_size_x = 32) in;
layout(binding = 0) buffer Result { uint seen[]; };
layout(binding = 1, r8ui) uniform coherent uimageBuffer bytes;
void main() {
    int i = int(gl_LocalInvocationIndex);
    imageStore(bytes, i, uvec4(3 * i));
    groupMemoryBarrier();
    barrier();
    seen[i] = imageLoad(bytes, 31 - i).x;
}
