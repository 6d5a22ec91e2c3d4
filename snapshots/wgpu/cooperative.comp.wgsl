enable f16;
enable wgpu_cooperative_matrix;
diagnostic(off, derivative_uniformity);

struct Left {
  values: array<f16, 128>,
}

struct Right {
  values: array<f16, 128>,
}

struct Sums {
  scale: f32,
  other: mat2x2f,
  values: array<f32, 160>,
}

@group(0) @binding(0) var<storage> A_1: Left;
@group(0) @binding(1) var<storage> B_1: Right;
@group(0) @binding(2) var<storage, read_write> C_1: Sums;
var<workgroup> staged: array<f32, 64>;

fn mixed(x: coop_mat8x8<f32, C>, y: coop_mat8x8<f32, C>) -> coop_mat8x8<f32, C> {
  return x * C_1.scale - y + coop_mat8x8<f32, C>();
}

@compute @workgroup_size(8)
fn main() {
  var sums = array<coop_mat8x8<f32, C>, 2>();
  sums[1] = coopLoad<coop_mat8x8<f32, C>>(&C_1.values[0], 10u);
  for (var k = 0i; k < 2i; k++) {
    var left = coopLoadT<coop_mat8x8<f16, A>>(&A_1.values[u32(8i * k)], 16u);
    var right = coopLoad<coop_mat8x8<f16, B>>(&B_1.values[u32(64i * k)], 8u);
    sums[k] = coopMultiplyAdd(left, right, sums[k]);
  }
  coopStoreT(mixed(sums[0], sums[1]), &staged[0], 8u);
  workgroupBarrier();
  sums[0] = coopLoad<coop_mat8x8<f32, C>>(&staged[0], 8u);
  coopStore(sums[0], &C_1.values[80], 10u);
}
