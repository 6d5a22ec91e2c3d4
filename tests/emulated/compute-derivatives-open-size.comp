// The host sets this size, so the module is valid, and we have to ask for it.
// error: at the present values of these specialization constants: 0, 1
#version 450
#extension GL_NV_compute_shader_derivatives : enable
layout(local_size_x_id=0,local_size_y_id=1) in; layout(derivative_group_quadsNV) in;
layout(binding=1) buffer O { float o[]; };
void main(){ o[gl_LocalInvocationIndex]=dFdy(float(gl_LocalInvocationIndex)); }
