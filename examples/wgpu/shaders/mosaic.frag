#version 450
#extension GL_EXT_nonuniform_qualifier : require
// Each cell of a grid shows the texture that its material picks from one table.

layout(set = 0, binding = 0) uniform texture2D textures[];
layout(set = 0, binding = 1) uniform sampler tiling;
layout(set = 0, binding = 2) readonly buffer Materials { uint texture_of[]; };
layout(push_constant) uniform Grid { uint columns; float cell_size; } grid;

layout(location = 0) out vec4 colour;

void main() {
    vec2 position = gl_FragCoord.xy / grid.cell_size;
    uint index = texture_of[uint(position.y) * grid.columns + uint(position.x)];
    colour = texture(nonuniformEXT(sampler2D(textures[index], tiling)), position);
}
