// An `inout` or `out` argument is the variable itself, unless the callee could tell: here by an alias, and by leaving
// an `out` parameter unwritten on the second turn of a loop.
// run: same
// wgsl: bump(&plain, 3u);
// wgsl: fill(&fresh);
// not: param
#version 450
layout(binding = 0) buffer Data { uint d[]; };
void bump(inout uint value, uint by) { value += by; }
void both(inout uint first, inout uint second) { first += 1u; second *= 2u; }
void fill(out uint value) { value = d[1]; }
void maybe(out uint value, uint turn) { if (turn == 0u) value = 7u; }
void main() {
  uint plain = d[0], twice = d[2], fresh, stale, moved = d[3];
  bump(plain, 3u);
  both(twice, twice);
  fill(fresh);
  bump(moved, moved++);
  for (uint turn = 0u; turn < 2u; turn++) { stale = 100u; maybe(stale, turn); d[8u + turn] = stale; }
  d[4] = plain; d[5] = twice; d[6] = fresh; d[7] = moved;
}
