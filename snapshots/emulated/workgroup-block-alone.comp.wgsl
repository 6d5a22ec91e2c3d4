struct Results {
  results: array<f32>,
}

struct Tile {
  heights: array<f32, 4>,
}

@group(0) @binding(0) var<storage, read_write> results: Results;
var<workgroup> tile: Tile;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  tile.heights[gl_LocalInvocationIndex] = results.results[gl_LocalInvocationIndex];
  workgroupBarrier();
  results.results[gl_LocalInvocationIndex] = tile.heights[3u - gl_LocalInvocationIndex];
}
