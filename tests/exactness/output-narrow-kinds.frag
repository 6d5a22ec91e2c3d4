// Every colour output has four components, whatever its type and the components that it covers.
// run: same
// wgsl: vec4u
// wgsl: vec4i
// unlike: location\(\d\) \w+: (f32|u32|vec[23])
#version 450
layout(location = 0) out float coverage;
layout(location = 1) out uint id;
layout(location = 2) out ivec2 motion;
layout(location = 3, component = 0) out vec2 normal;
layout(location = 3, component = 2) out float roughness;
void main() {
  coverage = gl_FragCoord.x;
  id = uint(gl_FragCoord.y);
  motion = -ivec2(gl_FragCoord.xy);
  normal = gl_FragCoord.yx;
  roughness = 0.5;
}
