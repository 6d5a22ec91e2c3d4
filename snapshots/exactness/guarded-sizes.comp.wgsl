struct O {
  o: array<u32, 10>,
}

@id(3) override WIDTH: u32 = 4u;
override size = 64u / WIDTH;
override size_1 = 1u << WIDTH;
override size_2 = size + size_1;

@group(0) @binding(0) var<storage, read_write> o: O;
var<workgroup> e: array<u32, 4>;
var<workgroup> f: array<u32, 3>;
var<workgroup> a: array<u32, 1>;
var<workgroup> b: array<u32, 1>;
var<workgroup> c: array<u32, 7>;
var<workgroup> d: array<u32, size_2>;

@compute @workgroup_size(1)
fn main() {
  e[1] = o.o[8];
  f[1] = o.o[9];
  a[0] = o.o[0];
  b[0] = o.o[1];
  c[1] = o.o[2];
  d[spv_runtime_i32(1i)] = o.o[3];
  workgroupBarrier();
  o.o[4] = a[0] + 1u;
  o.o[5] = b[0] + 1u;
  o.o[6] = c[1] + 7u;
  o.o[7] = d[spv_runtime_i32(1i)] + (64u / spv_runtime_u32(WIDTH) + (1u << spv_runtime_u32(WIDTH)));
  o.o[8] = e[1] + 4u;
  o.o[9] = f[1] + 3u;
}

fn spv_runtime_i32(x: i32) -> i32 {
  return x;
}

fn spv_runtime_u32(x: u32) -> u32 {
  return x;
}
