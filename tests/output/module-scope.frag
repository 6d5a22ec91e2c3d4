// An input that a function reads is its argument, a global that never changes is a constant, and one that only the
// entry point uses is a local. A constant divisor of zero must still compile.
// run: same
// wgsl: fn shade(uv: vec2f)
// wgsl: const scale = 2.5f;
// wgsl: var<private> calls
// wgsl: var total
#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
float scale = 2.5;
int none = 0;
float calls = 0.0;
float total;
float shade() { calls += 1.0; return uv.x * scale; }
float twice() { return shade() + shade(); }
void main() {
  total = twice();
  if (none != 0) total += float(int(uv.y) / none);
  colour = vec4(total, calls, uv);
}
