// See reads-counters.vert.
#version 450
layout(binding = 0) buffer Counters { uint counters[]; };
layout(push_constant) uniform Push { uint step; };
layout(location = 0) out vec4 colour;
void main() {
  counters[1] = step;
  colour = vec4(1.0);
}
