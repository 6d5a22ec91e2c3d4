// One or two doubles fill a location, and are never interpolated.
// flags: --target wgpu
// run: same
// wgsl: @interpolate(flat) pair: vec2<f64>
#version 460
layout(location = 0) in vec4 position;
layout(location = 0) out double single;
layout(location = 1) out dvec2 pair;

void main() {
    gl_Position = position;
    single = double(position.x) + 1e-12lf;
    pair = dvec2(position.xy);
}
