#version 460
// The buffer is written.
// flags: --access 0:0=read-only
// error: read-only access does not cover the use of `counter`
layout(binding = 0) buffer Counter { uint count; } counter;
void main() { counter.count++; }
