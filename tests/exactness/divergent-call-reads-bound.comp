// A call that only some invocations make stays theirs, though a barrier's loop is bounded by an array that it reads.
// run: same
#version 450
layout(local_size_x=4) in;
layout(binding=0) buffer O { uint o[8]; };
layout(binding=1) uniform U { uint n; };
shared uint s[4];
void put(inout uint a[2], uint i) { o[i] = a[i & 1u]; }
void main(){
  uint id = gl_LocalInvocationIndex;
  uint v[2]; v[0] = (n & 1u) + 1u; v[1] = 77u;
  s[id] = id; o[id] = 0u;
  if (id == 1u) put(v, id);
  barrier();
  if (s[0] == 0u) { for (uint k = 0u; k < v[0]; k++) { barrier(); o[4u+id] = k; } }
}
