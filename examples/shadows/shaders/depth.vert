#version 450
// Draws an object as the light sees it.
#include "common.glsl"

layout(push_constant) uniform Object { mat4 model; } object;
layout(location = 0) in vec3 position;

void main() {
    gl_Position = frame.light * object.model * vec4(position, 1.0);
}
