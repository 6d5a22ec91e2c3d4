#version 460
// Only a fragment shader has derivatives.
// error: DerivativeGroup
#extension GL_NV_compute_shader_derivatives : require
layout(local_size_x = 4) in;
layout(derivative_group_linearNV) in;
layout(binding = 0) buffer Data { float slope; };
void main() { slope = dFdx(float(gl_LocalInvocationIndex)); }
