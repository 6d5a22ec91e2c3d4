enable subgroups;

struct U {
  lane: u32,
}

@group(0) @binding(0) var<uniform> u: U;

@fragment
fn main(@builtin(position) gl_FragCoord: vec4f) -> @location(0) vec4f {
  let value = u.lane & 3u;
  return select(
    select(
      select(quadBroadcast(gl_FragCoord, 0u), quadBroadcast(gl_FragCoord, 1u), value == 1u),
      quadBroadcast(gl_FragCoord, 2u),
      value == 2u
    ),
    quadBroadcast(gl_FragCoord, 3u),
    value == 3u
  );
}
