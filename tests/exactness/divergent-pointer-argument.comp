// To WGSL, a variable is no longer uniform once a call under a divergent branch has taken a pointer to it.
// run: same
// wgsl: waiting_for
#version 450
layout(local_size_x=4) in;
layout(binding=0) buffer O { uint o[8]; };
layout(binding=1) uniform U { uint n; };
void put(inout uint a[2], uint i) { o[i] = a[i & 1u]; }
void main(){
  uint id = gl_LocalInvocationIndex;
  uint v[2]; v[0] = (n & 1u) + 1u; v[1] = 77u;
  o[id] = 0u;
  if (id == 1u) put(v, id);
  for (uint k = 0u; k < v[0]; k++) { barrier(); o[4u+id] = k; }
}
