#version 460
// The constants stay overrides, and the limits are those for their new defaults: two tiles of 128 by 26 floats.
// flags: --override 0=128 --override rows=128 --override 2=25
// wgsl: @id(1) override rows: u32 = 128u;
// reflect: "workgroupSize": [ 128, 1, 1 ]
// reflect: "maxComputeWorkgroupStorageSize": 26624
layout(local_size_x = 64, local_size_x_id = 0) in;
layout(constant_id = 1) const uint rows = 64;
layout(constant_id = 2) const uint depth = 16;
layout(binding = 0) buffer Data { float values[128]; };
shared float left[rows * (depth + 1)];
shared float right[rows * (depth + 1)];
void main() {
  uint i = gl_LocalInvocationIndex;
  for (uint k = 0; k < depth; k++) {
    left[i * (depth + 1) + k] = values[i] + float(k);
    right[i * (depth + 1) + k] = values[i] * float(k);
  }
  barrier();
  float sum = 0.0;
  for (uint k = 0; k < depth; k++) sum += left[i * (depth + 1) + k] * right[(rows - 1 - i) * (depth + 1) + k];
  values[i] = sum;
}
