// A `?:` is a `select`, or assigns and returns directly. Calls that write keep their `&&` and `||`, and their order.
// run: same
// wgsl: let low = select(
// wgsl: if bump(1u) || bump(2u) || !bump(3u) {
// wgsl: let both = bump(4u) && (bump(5u) || count > 9u);
// wgsl: total = next(
// wgsl: } else { return next(2u); }
// wgsl: while true {
// not: temp
#version 450
layout(local_size_x = 16) in;
layout(binding = 0) buffer Data { uint d[]; };
uint count;
uint next(uint step) { count = count * 3u + step; return count; }
bool bump(uint step) { return (next(step) & 4u) == 0u; }
uint either(bool first) { return first ? next(1u) : next(2u); }
uint search(uint wanted) { for (;;) if (next(1u) % 4u != wanted % 4u || count % 2u == 1u) return count; }
void main() {
  uint me = gl_LocalInvocationIndex, total = 0u;
  count = me;
  uint low = me < 8u ? me + 1u : count * 2u;
  if (bump(1u) || bump(2u) || !bump(3u)) total += low;
  bool both = bump(4u) && (bump(5u) || count > 9u);
  total = me == 0u ? next(total) : me == 1u ? d[16] : next(total + 1u);
  d[me] = total + either(both) + search(me);
}
