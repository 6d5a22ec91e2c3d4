// Alone it takes a texture for the image that `narrows-depths.comp` has atomics on.
// wgsl: texture_storage_2d<r32uint, write>
#version 450
layout(binding = 0, r32ui) uniform writeonly uimage2D depths;
void main() { imageStore(depths, ivec2(gl_GlobalInvocationID), uvec4(~0u)); }
