// A table that is both sampled and compared at run-time indices may hold colours, which keep their filter and channels.
// An element's size is that of whichever view has it.
// reflect: "type": "filtering"
// reflect: "assumed": [ "depth" ]
// wgsl: max(textureDimensions(table_0, 0i), textureDimensions(table_0_depth, 0i))
// run: same
#version 460
#extension GL_EXT_samplerless_texture_functions : require
layout(binding = 0) uniform texture2D table[2];
layout(binding = 1) uniform sampler linear;
layout(binding = 2) uniform samplerShadow comparing;
layout(push_constant) uniform Material { int albedo, shadow; };
layout(location = 0) in vec3 uv;
layout(location = 0) out vec4 colour;
layout(location = 1) out ivec4 sizes;
void main() {
  // Away from the edges of texels, where a driver may round differently for each format.
  colour = textureLod(sampler2D(table[albedo], linear), gl_FragCoord.xy / vec2(32, 24), 0.0);
  colour *= texture(sampler2DShadow(table[shadow], comparing), uv);
  sizes = ivec4(textureSize(table[shadow], 0), textureSize(table[shadow], 1).x, textureQueryLevels(table[albedo]));
}
