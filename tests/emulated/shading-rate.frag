// WebGPU shades each pixel once, so the rate is 0.
// not: @builtin
#version 450
#extension GL_EXT_fragment_shading_rate : require
layout(location = 0) out vec4 colour;
void main() { colour = vec4(gl_ShadingRateEXT, 0.5, 0.5, 1.0); }
