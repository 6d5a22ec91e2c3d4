// A negative 64-bit constant keeps every bit, also through an expression. An integer is rounded to a float once.
// flags: --constant STEP=-6364136223846793005 --constant SCALE=9007199791611905
// wgsl: 0xb36a80d4u
// reflect: "value": "-6364136223846793005"
// reflect: "value": 9007200328482816.0
#version 450
#extension GL_ARB_gpu_shader_int64 : require
layout(constant_id = 0) const int64_t STEP = 1l;
layout(constant_id = 1) const float SCALE = 1.0;
const int64_t NEXT = STEP + 1l;
layout(binding = 0) buffer Results { int64_t next; float scale; };
void main() {
    next = NEXT;
    scale = SCALE;
}
