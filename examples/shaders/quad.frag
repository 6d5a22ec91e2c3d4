#version 450

layout(binding = 0) uniform Scene {
    mat4 transform;
    vec4 tint;
} scene;
layout(binding = 1) uniform sampler2D picture;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
    color = texture(picture, uv) * scene.tint;
}
