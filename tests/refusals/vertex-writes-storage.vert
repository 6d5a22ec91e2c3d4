#version 460
// A vertex shader can only read storage.
// error: writable storage, `log`, in a vertex shader
layout(location = 0) in vec4 position;
layout(binding = 0) buffer Log { vec4 last; } log;
void main() { gl_Position = log.last = position; }
