// Only the first lane of an exclusive minimum gets an infinity, and no minimum is computed with it.
// run: same
#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { float values[8]; float least[8]; float most[8]; };
void main() {
  uint i = gl_LocalInvocationIndex;
  least[i] = subgroupExclusiveMin(values[i]);
  most[i] = subgroupExclusiveMax(values[i]);
}
