// Under sample shading, a position that is only truncated to its pixel is the same in WGSL, also by way of a call.
// run: same
#version 450
layout(binding = 0) uniform sampler2DMS picture;
layout(location = 0) out vec4 colour;
ivec2 pixel_of(vec2 position) { return ivec2(position); }
void main() {
  vec4 position = gl_FragCoord;
  colour = texelFetch(picture, pixel_of(position.xy) & 3, gl_SampleID) + floor(position.y) * 0.01;
}
