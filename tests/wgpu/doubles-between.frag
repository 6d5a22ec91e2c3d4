// The difference is too small for a float to have carried it.
// flags: --target wgpu
// run: same
// wgsl: @interpolate(flat) pair: vec2<f64>
#version 460
layout(location = 0) flat in double single;
layout(location = 1) flat in dvec2 pair;
layout(location = 0) out vec4 colour;

void main() { colour = vec4((single - pair.x) * 1e12lf, pair, 1.0); }
