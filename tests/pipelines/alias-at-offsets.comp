// Views at different offsets of one buffer read and write the same bytes as Vulkan's ranges, and keep their lengths.
// flags: --alias 0:0=0:2+256,128 --alias 0:1=0:2+1024 --alias 0:3=0:2+512
// run: same
// not: @binding(0)
// not: @binding(1)
// not: var<uniform>
#version 450
layout(local_size_x = 8) in;
layout(binding = 0) readonly buffer Source { vec2 bias; vec2 source[]; };
layout(binding = 1) buffer Counts { uint counts[]; };
layout(binding = 2) buffer Result { float result[]; };
layout(binding = 3) uniform Scales { float scales[8]; };
void main() {
  uint i = gl_LocalInvocationIndex;
  result[i] = (source[i] + bias).y * scales[i] + float(source.length());
  counts[i] = uint(counts.length()) + i;
  atomicAdd(counts[8], 1u);
}
