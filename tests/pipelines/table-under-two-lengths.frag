// glslang sizes an open array to its highest constant index. Both names are still one table.
// flags: --count 0:0=3
// not: by_constant
// run: same
#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D by_index[];
layout(binding = 0) uniform sampler2D by_constant[];
layout(push_constant) uniform Material { uint index; };
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
void main() { colour = texture(by_index[index % 3u], uv) * texture(by_constant[1], uv); }
