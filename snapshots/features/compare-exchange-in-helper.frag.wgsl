struct Locks {
  word: atomic<u32>,
}

@group(0) @binding(0) var<storage, read_write> locks: Locks;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  if uv.x < 0.5f {
    discard;
    return vec4f(0f);
  }
  var i = 0u;
  var temp: u32;
  loop {
    let value = atomicCompareExchangeWeak(&locks.word, 1000000u, 1u);
    let old_value = value.old_value;
    if value.exchanged || old_value != 1000000u || i == 1000u {
      temp = old_value;
      break;
    }
    i++;
  }
  return vec4f(f32(temp));
}
