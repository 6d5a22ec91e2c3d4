// Without a barrier, only atomics make a coherent texel buffer coherent.
// wgsl: atomicLoad
// wgsl: atomicStore
// run: same
#version 450
layout(binding = 0, rg32f) uniform coherent imageBuffer pairs;
void main() { imageStore(pairs, 0, imageLoad(pairs, 1).yxzw); }
