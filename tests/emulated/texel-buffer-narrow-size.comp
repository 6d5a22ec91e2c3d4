// The size of a view of 1-byte texels has a binding of its own, and no other size needs one.
// reflect: "origin": "0:1.size"
// wgsl: arrayLength(&words)
// not: words_size
// run: same
#version 450
layout(binding = 0) buffer Result { ivec2 sizes; };
layout(binding = 1, r8ui) uniform uimageBuffer bytes;
layout(binding = 2, r32ui) uniform uimageBuffer words;
void main() { sizes = ivec2(imageSize(bytes), imageSize(words)); }
