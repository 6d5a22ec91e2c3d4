enable wgpu_cooperative_matrix;
diagnostic(off, derivative_uniformity);

struct Data {
  values: array<f32, 128>,
}

@group(0) @binding(0) var<storage, read_write> data: Data;

@compute @workgroup_size(8)
fn main() {
  var tile = coopLoadT<coop_mat8x8<f32, C>>(&data.values[0], 8u);
  workgroupBarrier();
  coopStore(tile, &data.values[64], 8u);
}
