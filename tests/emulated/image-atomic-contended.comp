// Many invocations can meet on one texel, in any element of an array of images.
// reflect: "descriptorType": "storage-image"
// run: same
#version 450
layout(local_size_x = 64) in;
layout(binding = 0) uniform Choice { uint which; };
layout(binding = 1, r32i) uniform iimage3D bins[2];
void main() {
    int i = int(gl_LocalInvocationIndex);
    imageAtomicAdd(bins[which & 1], ivec3(i % 3, 1, 2), i);
    imageAtomicMin(bins[1], imageSize(bins[1]) - 1, -i * 30000000);
}
