struct Words {
  words: array<u32, 4>,
}

@group(0) @binding(0) var<storage, read_write> first: array<u32>;
@group(0) @binding(49) var<storage, read_write> every_1: Words;

@compute @workgroup_size(1)
fn main() {
  every_1.words[0] = first[1];
  first[2] = 7u;
}
