// An input for each primitive is flat, whatever its type.
// flags: --target wgpu
// wgsl: enable wgpu_mesh_shader;
// wgsl: @per_primitive @location(1) @interpolate(flat) tint: vec3f
// reflect: "perPrimitive": true
// Target vulkan1.3
#version 460
#extension GL_EXT_mesh_shader : require
layout(location = 0) in vec2 uv;
layout(location = 1) perprimitiveEXT in vec3 tint;
layout(location = 0) out vec4 first;
layout(location = 1) out vec4 second;

void main() {
    first = vec4(uv, gl_PrimitiveID, gl_FrontFacing);
    second = vec4(tint, gl_FragCoord.z);
}
