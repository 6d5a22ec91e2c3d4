#version 460
// Nothing in the module says that this texture holds depth.
// flags: --depth 0:0=true
// wgsl: var distances: texture_depth_2d
// reflect: "sampleType": "depth"
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform sampler2D distances;
void main() { colour = vec4(texture(distances, uv).r, texelFetch(distances, ivec2(1), 0).r, 0.0, 1.0); }
