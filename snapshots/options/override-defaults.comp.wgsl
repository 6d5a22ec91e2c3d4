struct Data {
  values: array<f32, 128>,
}

@id(2) override depth: u32 = 25u;
@id(1) override rows: u32 = 128u;
@id(0) override constant0: u32 = 128u;
override size = depth + 1u;
override size_1 = rows * size;
override size_2 = depth + 1u;
override size_3 = rows * size_2;

@group(0) @binding(0) var<storage, read_write> data: Data;
var<workgroup> left: array<f32, size_1>;
var<workgroup> right: array<f32, size_3>;

@compute @workgroup_size(constant0)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let sum = depth + 1u;
  let difference = rows - 1u;
  let i = gl_LocalInvocationIndex;
  for (var k = 0u; k < depth; k++) {
    left[i * sum + k] = data.values[i] + f32(k);
    right[i * sum + k] = data.values[i] * f32(k);
  }
  workgroupBarrier();
  var sum_1 = 0f;
  for (var k = 0u; k < depth; k++) {
    sum_1 += left[i * sum + k] * right[(difference - i) * sum + k];
  }
  data.values[i] = sum_1;
}
