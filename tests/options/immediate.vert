#version 460
// Push constants with a matrix and an array, which a draw sets.
// flags: --push-constants immediate
// wgsl: var<immediate> push
// reflect: "immediate": { "size": 32
layout(location = 0) in vec4 position;
layout(push_constant) uniform Push { mat2 turn; vec2 shifts[2]; } push;
void main() { gl_Position = vec4(push.turn * position.xy + 0.25 * push.shifts[gl_VertexIndex % 2], 0.5, 1.0); }
