// Addresses pass through variables, structs, arrays and calls, and one is stored for the host to see.
// flags: --address-buffers 2
// Target vulkan1.2
// run: same
#version 450
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_scalar_block_layout : require
layout(local_size_x = 1) in;

layout(buffer_reference) buffer Tree;
layout(buffer_reference, scalar) buffer Tree { Tree children[2]; layout(row_major) mat2x3 basis; u8vec3 tag; int16_t depth; };
struct Walk { Tree at; int turns; };
layout(binding = 0) uniform Roots { Tree roots[2]; };
layout(binding = 1) buffer Results { Tree last; vec3 column; uint tags; };
Tree remembered;

Tree child(Tree parent, int side) { return parent.children[side]; }

void descend(inout Walk walk) {
    remembered = walk.at;
    walk = Walk(child(walk.at, walk.turns & 1), walk.turns + 1);
}

void main() {
    Walk walk = Walk(roots[1], 0);
    descend(walk);
    descend(walk);
    last = walk.at;
    column = walk.at.basis[1];
    tags = uint(remembered.tag.z) + uint(walk.at.depth);
    roots[0].children[1] = remembered;
    roots[0].tag.y = uint8_t(7);
}
