// naga fails in the same way on any part of a value that it knows early, and on a selection between two such values.
// run: same
#version 450
layout(constant_id = 0) const int COUNT = 2;
layout(constant_id = 1) const bool WIDE = true;
struct Light { vec3 colour; int count; };
layout(binding = 0) buffer Data { vec4 v[8]; };
void main() {
  vec3 tint = vec3(0.25, 0.5, 0.75);
  ivec2 counts = ivec2(COUNT, 3);
  vec2 corners[2] = vec2[](vec2(1.0, 2.0), vec2(COUNT, 4.0));
  Light light = Light(tint, COUNT);
  float narrow = 0.5, wide = 4.0;
  v[0].x = tint.y * v[1].x;
  v[1] = vec4(corners[1].yx, corners[0]);
  v[2] = vec4(light.colour.zyx, light.count + counts.y);
  v[3].x = mix(narrow, wide, WIDE) * v[4].x;
  v[4].y = float(counts.x);
}
