// It has another name than pair-names.vert for their one texture.
// wgsl: textureSample(albedo
#version 450
layout(binding=0) uniform sampler2D albedo;
layout(location=0) in vec2 uv; layout(location=0) out vec4 o;
void main(){ o=texture(albedo,uv);}
