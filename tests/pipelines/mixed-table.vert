// It asks for the size of a table's shadow map, which only the fragment shader compares.
#version 450
#extension GL_EXT_samplerless_texture_functions : require
layout(binding = 0) uniform texture2D table[2];
layout(push_constant) uniform Material { uint albedo, shadow; };
layout(location = 0) in vec4 position;
layout(location = 0) out vec2 uv;
void main() {
  uv = position.xy + 1.0 / vec2(textureSize(table[shadow % 2u], 0));
  gl_Position = position;
}
