#version 450
#extension GL_EXT_nonuniform_qualifier : require
// The stages declare one table with different lengths, and only this one has a uniform buffer in its set.
// flags: --target wgpu --features wgpu-texture-binding-array
// run: same
layout(binding = 0) uniform Scene { vec4 tint; };
layout(binding = 1) uniform sampler2D maps[2];
layout(location = 0) in vec4 position;
layout(location = 0) out vec4 colour;
void main() {
    colour = tint * texelFetch(maps[1], ivec2(1), 0);
    gl_Position = position;
}
