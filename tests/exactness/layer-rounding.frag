// A float layer is rounded to the nearest even integer, then clamped to the layers that exist.
// run: same
// wgsl: 2147483647i
#version 450
layout(set = 0, binding = 0) uniform sampler2DArray sheets;
layout(set = 0, binding = 1) uniform samplerCubeArray probes;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 near_one;
layout(location = 1) out vec4 below;
layout(location = 2) out vec4 above;
layout(location = 3) out vec4 cube;
void main() {
  float zero = floor(abs(uv.x) * 1e-6);
  near_one = textureLod(sheets, vec3(uv, 0.99 + zero), 0.0) + 2.0 * textureGather(sheets, vec3(uv, 0.6 + zero));
  below = textureLod(sheets, vec3(uv, zero - 2.0), 0.0) + 2.0 * textureLod(sheets, vec3(uv, -1.0), 0.0);
  above = textureLod(sheets, vec3(uv, zero + 70000.0), 0.0) + 2.0 * textureLod(sheets, vec3(uv, 3e9), 0.0);
  cube = textureLod(probes, vec4(uv, 1.0, zero + 0.7), 0.0) + 2.0 * textureLod(probes, vec4(uv, 1.0, zero - 3.0), 0.0);
}
