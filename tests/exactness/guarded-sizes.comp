// WGSL would evaluate what these sizes discard, and reject the pipeline, so their constants are fixed. A plain quotient
// or power stays open.
// run: same
// unlike: override (LEVELS|TILE|BITS|TOP|SIGN)
// wgsl: @id(3) override WIDTH
#version 450
layout(local_size_x = 1) in;
layout(binding = 0) buffer O { uint o[10]; };
layout(constant_id = 0) const uint LEVELS = 0;
layout(constant_id = 1) const uint TILE = 0;
layout(constant_id = 2) const uint BITS = 3;
layout(constant_id = 3) const uint WIDTH = 4;
layout(constant_id = 4) const uint TOP = 31;
layout(constant_id = 5) const int SIGN = 31;
shared uint a[LEVELS == 0u ? 1u : 1u << (LEVELS - 1u)];
shared uint b[TILE == 0u ? 1u : 64u / TILE];
shared uint c[(0xffffffffu << BITS) ^ 0xffffffffu];
shared uint d[64u / WIDTH + (1u << WIDTH)];
shared uint e[(2u << TOP) + 4u];
shared uint f[((1 << SIGN) >> SIGN) & 3];
void main() {
  e[1] = o[8]; f[1] = o[9];
  a[0] = o[0]; b[0] = o[1]; c[1] = o[2]; d[1] = o[3];
  barrier();
  o[4] = a[0] + a.length(); o[5] = b[0] + b.length(); o[6] = c[1] + c.length(); o[7] = d[1] + d.length();
  o[8] = e[1] + e.length(); o[9] = f[1] + f.length();
}
