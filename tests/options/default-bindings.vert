#version 460
// Each kind of binding that the translator adds for a Vulkan shader.
layout(location = 0) in vec4 position;
layout(location = 0) out vec4 colour;
layout(set = 1, binding = 2) uniform sampler2D layers[2];
layout(set = 1, binding = 3) uniform sampler2D albedo;
layout(push_constant) uniform Push { float level; };
void main() {
  gl_Position = position;
  colour = textureLod(layers[0], position.xy, level) + textureLod(layers[1], position.xy, gl_DrawID);
  colour *= textureLod(albedo, position.xy, 0.0);
}
