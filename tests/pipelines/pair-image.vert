// With pair-image.frag, which reads it, the image that this stage only measures is read-only in both.
#version 450
layout(binding = 0, rgba8) readonly uniform image2D picture;
layout(location = 0) in vec3 position;
void main() { gl_Position = vec4(position.xy * vec2(imageSize(picture)) / 16.0, 0.5, 1.0); }
