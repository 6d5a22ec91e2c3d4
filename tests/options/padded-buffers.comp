// With a multiple of 16 bytes, no scalar lies past the last whole vector, so a vector is one load.
// flags: --padded-buffers
// run: same
// wgsl: bitcast<vec4f>(Vectors[t])
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 8) in;
layout(binding = 0) readonly buffer Scalars { float scalars[]; };
layout(binding = 0) readonly buffer Vectors { vec4 vectors[]; };
layout(binding = 1) buffer Target { vec4 target[]; };
void main() { uint t = gl_GlobalInvocationID.x; target[t] = vectors[t] + scalars[t + 3] + float(scalars.length()); }
