// A ray for each of 64 invocations, from a grid in front of the structure that the runner builds.
#extension GL_EXT_ray_query : require
layout(local_size_x = 8, local_size_y = 8) in;

vec3 gridOrigin() { return vec3(vec2(gl_LocalInvocationID.xy) * 0.57 - 2.03, -0.5); }
vec3 gridDirection() { return vec3(0.03, -0.02, gl_LocalInvocationIndex % 5 == 0 ? -1 : 1); }
