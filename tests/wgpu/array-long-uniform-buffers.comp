#version 450
#extension GL_EXT_nonuniform_qualifier : require
// A long table of uniform buffers is one of read-only storage buffers, with the same bytes.
// flags: --target wgpu --count 0:1=1001
// run: same
// wgsl: var<storage> objects: binding_array<Object, 1001>;
// reflect: "type": "read-only-storage"
layout(local_size_x = 16) in;
layout(binding = 0) buffer Result { vec4 result[16]; };
layout(binding = 1) uniform Object { float weights[3]; mat2 turn; } objects[];
void main() {
    uint lane = gl_LocalInvocationIndex, index = 1000u - 60u * lane;
    result[lane] = vec4(objects[nonuniformEXT(index)].turn[1], objects[nonuniformEXT(index)].weights[lane % 3u], 1);
}
