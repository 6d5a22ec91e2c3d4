struct Seen {
  columns: atomic<u32>,
}

@group(0) @binding(0) var<storage, read_write> seen: Seen;

@fragment
fn main(@builtin(position) gl_FragCoord: vec4f) -> @location(0) vec4f {
  atomicOr(&seen.columns, 1u << u32(gl_FragCoord.x));
  return vec4f(0.5f);
}
