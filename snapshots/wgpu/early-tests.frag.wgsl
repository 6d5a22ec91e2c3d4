struct Counts {
  shaded: atomic<u32>,
}

@group(0) @binding(0) var<storage, read_write> counts: Counts;

@fragment @early_depth_test(force)
fn main(@builtin(position) gl_FragCoord: vec4f) -> @location(0) vec4f {
  if gl_FragCoord.x > 12f {
    discard;
  }
  atomicAdd(&counts.shaded, 1u);
  return gl_FragCoord;
}
