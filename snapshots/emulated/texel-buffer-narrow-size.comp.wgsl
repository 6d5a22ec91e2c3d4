struct Result {
  sizes: vec2i,
}

@group(0) @binding(0) var<storage, read_write> result: Result;
@group(0) @binding(2) var<storage> words: array<u32>;
@group(0) @binding(501) var<uniform> bytes_size: u32;

@compute @workgroup_size(1)
fn main() {
  result.sizes = vec2i(i32(bytes_size), i32(arrayLength(&words)));
}
