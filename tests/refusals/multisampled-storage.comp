#version 460
// A storage texture has one sample.
// error: a multisampled storage image
layout(binding = 0, rgba8) writeonly uniform image2DMS samples;
void main() { imageStore(samples, ivec2(0), 1, vec4(1.0)); }
