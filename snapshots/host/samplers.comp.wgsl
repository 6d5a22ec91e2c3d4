struct Push {
  first: u32,
  reference: f32,
}

struct Seen {
  seen: array<f32>,
}

@group(0) @binding(0) var smooth_sampler: sampler;
@group(0) @binding(1) var colours: texture_2d<f32>;
@group(0) @binding(2) var counts: texture_2d_array<u32>;
@group(0) @binding(3) var depths: texture_2d<f32>;
@group(0) @binding(4) var depth_sampler: sampler;
@group(0) @binding(453) var depths_depth: texture_depth_2d;
@group(0) @binding(486) var smooth_sampler_non_filtering: sampler;
@group(0) @binding(954) var depth_sampler_comparison: sampler_comparison;
@group(0) @binding(999) var<uniform> push: Push;
@group(2) @binding(1) var<storage, read_write> seen: Seen;
@group(2) @binding(49) var skies_1: texture_cube<f32>;
@group(2) @binding(549) var skies_1_sampler: sampler;

@compute @workgroup_size(1)
fn main() {
  let middle = vec2f(0.5f);
  seen.seen[push.first] = textureSampleLevel(colours, smooth_sampler, middle, 0f).x;
  seen.seen[push.first + 1u] = f32(
    textureGather(0i, counts, smooth_sampler_non_filtering, vec3f(1.5f, 0.5f, 0f).xy, max(0i, 0i)).x
  );
  if push.first == 5u && push.reference == 0f {
    seen.seen[push.first + 2u] = 2f + textureSampleLevel(depths, depth_sampler, middle, 0f).x;
  }
  seen.seen[push.first + 3u] = textureSampleCompareLevel(
    depths_depth, depth_sampler_comparison, middle, push.reference
  );
  seen.seen[push.first + 4u] = textureSampleLevel(skies_1, skies_1_sampler, vec3f(0f, 0f, -1f), 0f).x;
}
