#version 460
// Quad operations in a fragment shader.
#extension GL_KHR_shader_subgroup_quad : require
layout(location = 0) in vec4 shade;
layout(location = 0) out vec4 color;
void main() {
  vec2 p = gl_FragCoord.xy;
  color = vec4(subgroupQuadSwapHorizontal(p.x), subgroupQuadSwapVertical(p.y), subgroupQuadBroadcast(shade.xy, 3u));
}
