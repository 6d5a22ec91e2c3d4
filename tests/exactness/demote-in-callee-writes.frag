// An invocation that a callee demotes still feeds a later implicit level of detail, and writes nothing itself.
// run: same
// wgsl: if !demoted
#version 450
#extension GL_EXT_demote_to_helper_invocation : require
layout(binding = 0) buffer Seen { uint total; uint marks[24 * 24]; };
layout(binding = 1) uniform sampler2D picture;
layout(binding = 2, r32ui) writeonly uniform uimage2D stamps;
layout(binding = 3) readonly buffer Scales { float scales[4]; };
layout(location = 0) out vec4 colour;
void thin_out(ivec2 pixel) { if (((pixel.x ^ pixel.y) & 1) == 0) demote; }
vec4 shade(ivec2 pixel) { return texture(picture, vec2(pixel) * 0.125 + scales[pixel.x & 3]); }
void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  thin_out(pixel);
  colour = shade(pixel);
  marks[pixel.y * 24 + pixel.x] = 7u;
  atomicAdd(total, 1u);
  if (pixel.x < 2 && pixel.y < 2) imageStore(stamps, pixel, uvec4(9u));
}
