// Doubles in every layout, as constants and as overrides. The words show that all 64 bits are right.
// flags: --target wgpu
// run: same
// wgsl: enable wgpu_f64
// wgsl: override gain: f64 = 0.1lf
// reflect: "features": [ "wgpu-shader-f64", "wgpu-shader-int64" ]
#version 460
#extension GL_EXT_scalar_block_layout : require
layout(constant_id = 0) const double gain = 0.1lf;
struct Body { dvec3 position; double mass; };
layout(binding = 0) uniform Settings { float first; dmat2 turn; layout(row_major) dmat3x2 rows; double list[2]; Body body; };
layout(binding = 1, scalar) buffer Data { float single; dvec3 tight[2]; dmat3 matrix; dvec2 result; };
layout(binding = 2) buffer Exact { uvec2 words[6]; ivec4 exponents; uvec4 tests; };
layout(push_constant) uniform Push { double bias; };
shared dvec2 staged;

void main() {
    staged = turn * (rows * body.position) * gain + list[1];
    result = staged + turn[exponents.x & 1] + bias;
    matrix = outerProduct(tight[0], tight[1]) * body.mass;
    tight[1].y = double(single) / 3.0lf;

    double one = double(words[0].x & 0u) + 1.0lf, huge = one * 1.5e300lf, infinite = packDouble2x32(uvec2(0, 0x7ff00000));
    words[0] = unpackDouble2x32(one / 3.0lf);
    words[1] = unpackDouble2x32(one + 1e-15lf);
    words[2] = unpackDouble2x32(ldexp(huge, -900));
    dvec4 fractions = frexp(dvec4(huge, -one / 3.0lf, one - one, one * 3e-300lf), exponents);
    words[3] = unpackDouble2x32(fractions.x);
    words[4] = unpackDouble2x32(fractions.y + fractions.z + fractions.w);
    words[5] = unpackDouble2x32(one > 0.0lf ? -infinite : 0.0lf);
    tests = uvec4(isinf(dvec2(huge, infinite * one)), isnan(dvec2(huge, packDouble2x32(uvec2(one, 0x7ff80000)))));
}
