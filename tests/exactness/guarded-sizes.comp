// WGSL would evaluate what these sizes discard, and reject the pipeline, so their constants are fixed. A plain quotient
// or power stays open.
// run: same
// unlike: override (LEVELS|TILE|BITS)
// wgsl: @id(3) override WIDTH
#version 450
layout(local_size_x = 1) in;
layout(binding = 0) buffer O { uint o[8]; };
layout(constant_id = 0) const uint LEVELS = 0;
layout(constant_id = 1) const uint TILE = 0;
layout(constant_id = 2) const uint BITS = 3;
layout(constant_id = 3) const uint WIDTH = 4;
shared uint a[LEVELS == 0u ? 1u : 1u << (LEVELS - 1u)];
shared uint b[TILE == 0u ? 1u : 64u / TILE];
shared uint c[(0xffffffffu << BITS) ^ 0xffffffffu];
shared uint d[64u / WIDTH + (1u << WIDTH)];
void main() {
  a[0] = o[0]; b[0] = o[1]; c[1] = o[2]; d[1] = o[3];
  barrier();
  o[4] = a[0] + a.length(); o[5] = b[0] + b.length(); o[6] = c[1] + c.length(); o[7] = d[1] + d.length();
}
