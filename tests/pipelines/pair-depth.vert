// With pair-depth.frag, which compares it, the shadow map is one depth texture in both stages.
#version 450
layout(binding = 0) uniform sampler2D shadow;
layout(location = 0) in vec3 position;
layout(location = 0) out vec3 light;
void main() {
  light = vec3(position.xy, texelFetch(shadow, ivec2(1), 0).x);
  gl_Position = vec4(position, 1.0);
}
