// It fetches colours from a table, and compares a shadow map of the same table.
#version 450
#extension GL_EXT_samplerless_texture_functions : require
layout(binding = 0) uniform texture2D table[2];
layout(binding = 1) uniform samplerShadow comparing;
layout(push_constant) uniform Material { uint albedo, shadow; };
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
void main() {
  float light = textureLod(sampler2DShadow(table[shadow % 2u], comparing), vec3(uv, 0.5), 0.0);
  colour = texelFetch(table[albedo % 2u], ivec2(1), 0) * light;
}
