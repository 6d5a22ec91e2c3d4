#version 460
// Input attachments of each type, one of them passed to a function.
layout(set = 0, binding = 0, input_attachment_index = 0) uniform subpassInput albedo;
layout(set = 0, binding = 1, input_attachment_index = 1) uniform isubpassInput offsets;
layout(set = 0, binding = 2, input_attachment_index = 2) uniform usubpassInput ids;
layout(location = 0) out vec4 color;
layout(location = 1) out ivec4 numbers;
vec4 reversed(subpassInput attachment) { return subpassLoad(attachment).wzyx; }
void main() {
  color = subpassLoad(albedo) + 2.0 * reversed(albedo);
  numbers = subpassLoad(offsets) - 3 * ivec4(subpassLoad(ids));
}
