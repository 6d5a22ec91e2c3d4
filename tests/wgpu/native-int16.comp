// With the feature, a 16-bit integer takes two bytes, and is stored without atomics. A uniform buffer stays words.
// flags: --target wgpu --features wgpu-shader-i16
// run: same
// wgsl: enable wgpu_int16
// wgsl: array<u16>
// wgsl: array<vec4u,
// not: atomic
// not: f16
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_scalar_block_layout : require
layout(local_size_x = 4) in;
layout(binding = 0) uniform Settings { int16_t scale; layout(offset = 4) u16vec2 pair; } settings;
layout(binding = 1, scalar) buffer Data { layout(offset = 2) int16_t bias; i16vec3 tight[4]; uint16_t results[]; } data;
shared u16vec2 staged[4];

void main() {
    uint16_t i = uint16_t(gl_LocalInvocationIndex);
    staged[i] = settings.pair * u16vec2(data.tight[i].xy) + u16vec2(i, 65000us);
    barrier();
    u16vec2 theirs = staged[3us - i];
    data.tight[i].z = -data.bias * settings.scale >> 2;
    data.results[i] = theirs.x + theirs.y > 60000us ? ~theirs.x : uint16_t(float(theirs.y) * 0.5);
}
