// A block that shares workgroup memory with no other keeps its type.
// Target vulkan1.2
// wgsl: var<workgroup> tile: Tile
// run: same
#version 450
#extension GL_EXT_shared_memory_block : require
layout(local_size_x = 4) in;
layout(std140) shared Tile { float heights[4]; } tile;
layout(binding = 0) buffer Results { float results[]; };

void main() {
    tile.heights[gl_LocalInvocationIndex] = results[gl_LocalInvocationIndex];
    barrier();
    results[gl_LocalInvocationIndex] = tile.heights[3 - gl_LocalInvocationIndex];
}
