#version 450
#extension GL_EXT_nonuniform_qualifier : require
// The partner of `array-pair.vert`.
// flags: --target wgpu --features wgpu-texture-binding-array
// run: same
layout(binding = 1) uniform sampler2D maps[5];
layout(location = 0) in vec4 colour;
layout(location = 0) out vec4 target;
void main() { target = colour + textureLod(maps[nonuniformEXT(int(gl_FragCoord.x) % 5)], vec2(0.3), 0.0); }
