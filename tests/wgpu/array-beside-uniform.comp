#version 450
#extension GL_EXT_nonuniform_qualifier : require
// A uniform buffer that the options put beside a binding array is refused, as wgpu would refuse the layout.
// flags: --target wgpu --remap 0:2=4:9
// error: group 4 has the binding array 0:1, so it cannot have the uniform or dynamic buffer 0:2
layout(local_size_x = 16) in;
layout(binding = 0) buffer Result { vec4 result[16]; };
layout(binding = 1) uniform sampler2D maps[500000];
layout(binding = 2) uniform Choice { int index; };
void main() { result[0] = texelFetch(maps[index], ivec2(0), 0); }
