enable wgpu_binding_array;

struct Seen {
  seen: array<f32>,
}

struct Value {
  value: f32,
}

@group(0) @binding(0) var<storage, read_write> seen: Seen;
@group(4) @binding(1) var maps: binding_array<texture_2d<f32>, 1001>;
@group(4) @binding(2) var samplers: binding_array<sampler, 1001>;
@group(4) @binding(3) var<storage> values: binding_array<Value, 1001>;
@group(4) @binding(4) var comparisons: binding_array<sampler_comparison, 1001>;
@group(4) @binding(451) var maps_depth: binding_array<texture_depth_2d, 1001>;

@compute @workgroup_size(1)
fn main(@builtin(workgroup_id) gl_WorkGroupID: vec3u) {
  seen.seen[0] = textureSampleLevel(maps[900], samplers[3], vec2f(0.5f), 0f).x;
  seen.seen[1] = textureSampleCompareLevel(maps_depth[2], comparisons[1000], vec3f(0.5f, 0.5f, 0.25f).xy, 0.25f);
  seen.seen[2] = values[17].value;
  seen.seen[3] = values[min(1000u + gl_WorkGroupID.x, 1000u)].value;
  seen.seen[4] = f32(vec2i(max(textureDimensions(maps[2], 0i), textureDimensions(maps_depth[2], 0i))).x);
  seen.seen[5] = f32(vec2i(max(textureDimensions(maps[900], 0i), textureDimensions(maps_depth[900], 0i))).x);
}
