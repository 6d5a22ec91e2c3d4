struct Source {
  source: array<f32>,
}

struct Result {
  result: array<f32>,
}

@group(0) @binding(0) var<storage, read_write> source: Source;
@group(0) @binding(1) var<storage, read_write> result: Result;

@compute @workgroup_size(1)
fn main() {
  result.result[0] = source.source[1];
}
