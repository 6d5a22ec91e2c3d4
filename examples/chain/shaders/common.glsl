// Every kernel reads `a`, perhaps `b`, and writes `result`. Any of them can be the same memory.
layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer A { float a[]; };
layout(binding = 1) readonly buffer B { float b[]; };
layout(binding = 2) writeonly buffer Result { float result[]; };
layout(push_constant) uniform Parameters {
    uint count;
    float factor;
};
