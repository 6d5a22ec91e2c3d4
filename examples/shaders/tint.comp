#version 450
// Scales a picture to the size of an image, and multiplies it by a colour.

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1, rgba8) uniform writeonly image2D result;
layout(push_constant) uniform Settings {
    vec4 tint;
    float zoom;
} settings;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    vec2 uv = (vec2(texel) + 0.5) / vec2(imageSize(result));
    imageStore(result, texel, textureLod(picture, uv * settings.zoom, 0.0) * settings.tint);
}
