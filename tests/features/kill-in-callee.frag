#version 460
// An invocation that is killed two calls deep, inside a loop and a switch, writes nothing more.
layout(location = 0) in vec4 shade;
layout(location = 0) out vec4 color;
layout(set = 0, binding = 0) buffer Counts { uint before; uint after; };
float check(float v, int turn) {
  if ((int(gl_FragCoord.x) + 3 * int(gl_FragCoord.y)) % 7 == turn) discard;
  return 0.5 * v + 0.25;
}
float run(float v) {
  for (int turn = 0; turn < 3; turn++) {
    switch (turn % 2) {
      case 0: v = check(v, turn); break;
      default: v += check(shade.y, turn);
    }
  }
  return v;
}
void main() {
  atomicAdd(before, 1u);
  color = shade;
  color.x = run(shade.x);
  atomicAdd(after, 1u);
}
