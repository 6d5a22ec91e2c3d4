@group(0) @binding(0) var<storage, read_write> a: array<u32>;
@group(0) @binding(1) var<storage> b: array<u32>;
@group(0) @binding(2) var<storage> c: array<u32>;
@group(0) @binding(3) var<storage, read_write> d: array<u32>;

@compute @workgroup_size(1)
fn k1() {
  a[b[0] * 4u / 4u] = 1u;
}

@compute @workgroup_size(1)
fn k2() {
  d[0] = c[1];
}
