// A point has one value for all vertices of a per-vertex input, and the next input keeps its own.
// flags: --target wgpu --points quads
// wgsl: array(v, v, v)
#version 450
#extension GL_EXT_fragment_shader_barycentric : require
layout(location=0) pervertexEXT in vec4 v[]; layout(location=1) in vec4 w;layout(location=2) in vec4 x;layout(location=3) in vec4 y; layout(location=0) out vec4 o;
void main(){ o=v[0]+w*gl_PointCoord.x;}
