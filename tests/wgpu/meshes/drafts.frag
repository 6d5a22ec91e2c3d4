// It reads less of one output than the mesh shader writes, and chooses the interpolation.
// flags: --target wgpu
// Target vulkan1.3
#version 460
#extension GL_EXT_mesh_shader : require
layout(location = 0) noperspective in mat2 basis;
layout(location = 2) in vec2 low;
layout(location = 2, component = 2) in float high;
layout(location = 3) in Extra { flat uint number; vec2 wide; } extra;
layout(location = 5) perprimitiveEXT flat in ivec2 pair;
layout(location = 0) out vec4 targets[3];

void main() {
    targets[0] = vec4(basis);
    targets[1] = vec4(low, high, extra.number);
    targets[2] = vec4(extra.wide, pair);
}
