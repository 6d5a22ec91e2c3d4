// To WGSL, a variable is no longer uniform once a call under a divergent branch has taken a pointer to it.
// wgsl: diagnostic(off, derivative_uniformity);
#version 450
layout(location=0) in vec2 uv; layout(location=0) out vec4 c;
layout(binding=0) uniform sampler2D t;
layout(binding=1) uniform U { uint n; };
float get(inout float a[2], uint i) { return a[i & 1u]; }
void main(){
  float v[2]; v[0] = float(n); v[1] = 2.0;
  c = vec4(0);
  if (uv.x > 0.5) c.x = get(v, uint(uv.y));
  if (v[0] > 1.0) c += texture(t, uv);
}
