#version 460
// `sample` on a flat input still makes the shader run for each sample.
// wgsl: @builtin(sample_index)
layout(location = 0) flat sample in int level;
layout(location = 0) out vec4 colour;
void main() { colour = vec4(level); }
