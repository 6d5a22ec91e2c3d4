// A loop ends when all invocations have returned from it, however far its counter is from the bound.
// run: same
// wgsl: atomicExchange(&votes
#version 450
layout(local_size_x=4) in;
layout(constant_id=0) const uint MOST = 0xffffffffu;
layout(binding=0) buffer O { uint o[8]; };
shared uint done;
void main(){
  uint id = gl_LocalInvocationIndex;
  for (uint k = 0u; k < MOST; k++) {
    if (id == 0u) done = uint(k == 2u);
    barrier();
    if (done != 0u) return;
    o[id] = k;
    barrier();
  }
}
