// A demotion that nothing with neighbours follows is a plain discard.
// run: same
// not: demoted
#version 450
#extension GL_EXT_demote_to_helper_invocation : require
layout(binding = 0) uniform sampler2D picture;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
void main() {
  colour = texture(picture, uv);
  if (colour.a < 0.5) demote;
  colour += textureLod(picture, uv, 1.0);
}
