#version 460
// One binding is moved on to another.
// flags: --remap 0:0=0:1
// error: both need group 0, binding 1
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(set = 0, binding = 0) uniform Scale { vec4 scale; };
layout(set = 0, binding = 1) uniform sampler2D albedo;
layout(push_constant) uniform Push { vec4 bias; };
void main() { colour = texture(albedo, uv) * scale + bias; }
