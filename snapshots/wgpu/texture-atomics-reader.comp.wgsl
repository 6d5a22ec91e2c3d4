struct Result {
  count: u32,
}

@group(0) @binding(0) var counts: texture_storage_2d<r32uint, read>;
@group(0) @binding(7) var<storage, read_write> result: Result;

@compute @workgroup_size(1)
fn main() {
  result.count = textureLoad(counts, vec2i(0i)).x;
}
