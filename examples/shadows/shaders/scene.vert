#version 450
#include "common.glsl"

layout(push_constant) uniform Object { mat4 model; } object;
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 0) out vec3 worldNormal;
layout(location = 1) out vec4 seenByLight;

void main() {
    vec4 world = object.model * vec4(position, 1.0);
    // The normals of a box lie along the axes that it is scaled on, so they need no inverse.
    worldNormal = mat3(object.model) * normal;
    seenByLight = frame.light * world;
    gl_Position = frame.camera * world;
}
