// A stage alone cannot be renumbered, since its partner would not follow.
// error: `Tint` (4:0) needs group 4, and the target has only 4 groups
// error: --layout FILE
#version 450
layout(set = 4, binding = 0) uniform Tint { vec4 tint; };
layout(location = 0) out vec4 colour;
void main() { colour = tint; }
