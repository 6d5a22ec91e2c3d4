#version 460
// WGSL does not tell which invocations are helpers.
// error: HelperInvocation
// error: --allow helper-invocation
layout(location = 0) out vec4 colour;
void main() { colour = vec4(gl_HelperInvocation); }
