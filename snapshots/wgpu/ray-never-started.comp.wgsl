enable wgpu_ray_query;

struct Results {
  result: f32,
}

@group(0) @binding(0) var<storage, read_write> results: Results;

@compute @workgroup_size(1)
fn main() {
  var ray_desc: RayDesc;
  results.result = select(2f, ray_desc.tmin, results.result > 1e9f);
}
