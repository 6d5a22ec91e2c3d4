// The binder's tests run it on an image in a buffer, and on a texel buffer whose view ends inside a word.
#version 450
layout(binding = 0, r32ui) uniform uimage2DArray counts;
layout(binding = 1, r8ui) uniform readonly uimageBuffer bytes;
layout(binding = 2) buffer Seen { float seen[]; };
void main() {
    ivec3 size = imageSize(counts);
    int last = imageSize(bytes) - 1;
    seen[0] = size.x;
    seen[1] = size.y;
    seen[2] = size.z;
    seen[3] = last;
    seen[4] = imageAtomicAdd(counts, size - 1, imageLoad(bytes, last).x);
}
