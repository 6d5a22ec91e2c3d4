// A workgroup that takes no derivative keeps its open size.
// wgsl: @id(1) override
#version 450
#extension GL_NV_compute_shader_derivatives : enable
layout(local_size_x_id=0,local_size_y_id=1) in; layout(derivative_group_quadsNV) in;
layout(binding=1) buffer O { float o[]; };
void main(){ o[gl_LocalInvocationIndex]=1; }
