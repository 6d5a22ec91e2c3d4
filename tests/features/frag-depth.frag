#version 460
// The depth is written in a callee, read back, and kept across an early return.
layout(location = 0) in vec4 shade;
layout(location = 0) out vec4 color;
layout(depth_greater) out float gl_FragDepth;
void push_back(float share) { gl_FragDepth = mix(gl_FragCoord.z, 0.95, share); }
void main() {
  push_back(0.25);
  color = vec4(shade.xyz, gl_FragDepth);
  if (gl_FragCoord.x < 9.0) return;
  push_back(0.75);
}
