#version 460
// Inputs for each vertex, of a matrix, of integers that share a location, and of fewer than three vertices.
// flags: --target wgpu
// wgsl: @builtin(barycentric)
// wgsl: @interpolate(per_vertex) colours: array<vec3f, 3>
// reflect: wgpu-shader-per-vertex
// reflect: wgpu-shader-barycentrics
#extension GL_EXT_fragment_shader_barycentric : require

layout(location = 0) pervertexEXT in vec3 colours[3];
layout(location = 1) pervertexEXT in mat2 bases[2];
layout(location = 3) pervertexEXT in int first[3];
layout(location = 3, component = 1) pervertexEXT in int second[3];
layout(location = 0) out vec4 colour;

void main() {
  colour = vec4(0, 0, 0, bases[0][1].x - bases[1][0].y + first[2] - second[1]);
  for (int i = 0; i < 3; i++) colour.rgb += gl_BaryCoordEXT[i] * colours[i];
}
