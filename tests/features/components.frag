#version 460
// Varyings and targets that share locations by Component.
layout(location = 0) in float first;
layout(location = 0, component = 1) in vec3 rest;
layout(location = 1, component = 2) in vec2 upper;
layout(location = 2) flat in int low;
layout(location = 2, component = 3) flat in int high;
layout(location = 3) in vec2 pairs[2];
layout(location = 3, component = 2) in float singles[2];
layout(location = 0) out vec3 color;
layout(location = 0, component = 3) out float alpha;
layout(location = 1) out ivec2 ids;
void main() {
  int i = int(gl_FragCoord.x) % 2;
  color = rest + vec3(upper, first);
  alpha = pairs[i].y + 2.0 * singles[1 - i];
  ids = ivec2(high, low);
}
