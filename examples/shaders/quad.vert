#version 450
// A quad of the same proportions as its picture.

layout(binding = 0) uniform Scene {
    mat4 transform;
} scene;
layout(binding = 1) uniform sampler2D picture;
layout(location = 0) out vec2 uv;

void main() {
    uv = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
    gl_Position = scene.transform * vec4(uv * vec2(textureSize(picture, 0)), 0.0, 1.0);
}
