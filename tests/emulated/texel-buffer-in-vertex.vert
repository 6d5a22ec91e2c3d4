// A storage texel buffer that is only read is read-only, so a vertex shader can have it.
// reflect: "read-only-storage"
// run: same
#version 450
layout(binding = 0, rgba16f) uniform imageBuffer offsets;
layout(location = 0) in vec4 position;
layout(location = 0) out vec4 offset;
void main() {
    offset = imageLoad(offsets, gl_VertexIndex);
    gl_Position = position;
}
