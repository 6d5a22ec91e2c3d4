// The reflection has every bit of a default, in a string where a reader of JSON would round a number.
// reflect: "value": "18446744073709551615"
// reflect: "value": "-9223372036854775807"
// reflect: "value": 9007199254740991,
#version 450
#extension GL_ARB_gpu_shader_int64 : require
layout(constant_id = 0) const uint64_t ALL = 0xfffffffffffffffful;
layout(constant_id = 1) const int64_t LOW = -9223372036854775807l;
layout(constant_id = 2) const int64_t SAFE = 9007199254740991l;
layout(constant_id = 3) const bool ON = false;
layout(constant_id = 4) const float GAIN = 0.5;
layout(binding = 0) buffer Results { uint64_t all; int64_t low; int64_t safe; float gain; };
void main() {
    all = ALL;
    low = LOW;
    safe = SAFE;
    gain = ON ? GAIN : 1.0;
}
