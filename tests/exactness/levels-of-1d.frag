// A 1D image can have mip levels in Vulkan and not in WebGPU, so one that is sampled is a 2D texture.
// run: same
// reflect: "emulates": "1d"
#version 450
layout(binding = 0) uniform sampler1D ramp;
layout(location = 0) out vec4 colour;
void main() { colour = texture(ramp, gl_FragCoord.x * 0.25); }
