// Copies every member of a buffer, so that a test can see whether the host wrote each where the shader reads it.
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 1) in;

struct Light {
    vec3 colour;
    float reach[2];
};

layout(std140, binding = 0) readonly buffer Given {
    bool on;
    int8_t i8;
    uint8_t u8;
    int16_t i16;
    uint16_t u16;
    int i32;
    uint u32;
    int64_t i64;
    uint64_t u64;
    float16_t f16;
    mat2x3 columns;
    layout(row_major) mat2x3 rows;
    Light lights[2];
    vec2 rest[];
} given;
layout(binding = 1) writeonly buffer Seen { float seen[]; };

uint next = 0;
void put(float value) { seen[next++] = value; }

void main() {
    put(float(given.on));
    put(given.i8);
    put(given.u8);
    put(given.i16);
    put(given.u16);
    put(given.i32);
    put(given.u32 >> 16);
    put(int(given.i64 >> 32));
    put(uint(given.u64 >> 48));
    put(uint(given.u64) & 0xff);
    put(given.f16);
    put(given.columns[1][0]);
    put(given.rows[1][0]);
    put(given.lights[1].colour.y);
    put(given.lights[1].reach[1]);
    put(given.rest[given.rest.length() - 1].y);
}
