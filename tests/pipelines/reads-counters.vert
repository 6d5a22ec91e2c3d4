// It reads the buffer that writes-counters.frag writes, which WebGPU allows in no pipeline.
#version 450
layout(binding = 0) buffer Counters { uint counters[]; };
layout(location = 0) in vec3 position;
void main() { gl_Position = vec4(position * float(counters[0] & 1u), 1.0); }
