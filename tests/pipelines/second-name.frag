// One descriptor has two names.
// run: same
// not: second
#version 450
layout(binding = 0) uniform sampler2D first;
layout(binding = 0) uniform sampler2D second;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
void main() { colour = texture(first, uv) + texture(second, uv.yx); }
