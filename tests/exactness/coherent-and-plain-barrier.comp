// `barrier()` names only workgroup memory, but with `coherent` it orders a buffer on real devices.
// wgsl: storageBarrier();
// run: same
#version 450
layout(local_size_x = 8) in;
layout(binding = 0) coherent buffer Data { uint data[]; };
void main() {
  uint own = gl_LocalInvocationIndex;
  data[own] = own + 100u;
  barrier();
  data[own + 8u] = data[7u - own];
}
