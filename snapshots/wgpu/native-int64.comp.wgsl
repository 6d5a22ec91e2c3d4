struct Range {
  bounds: vec4<u64>,
  step: i64,
}

struct Settings {
  flags: u32,
  pair: vec2<i64>,
  three_x: u64,
  three_y: u64,
  three_z: u64,
  after: u64,
  range: Range,
}

struct Data {
  count: u32,
  tight: array<array<u64, 3>, 4>,
  results: array<u64>,
}

struct Push {
  first: u32,
  bias: i64,
}

const table = array(2lu, 0x100000001b3lu, 5lu, 0xfffffffffffffffflu, 11lu);

@group(0) @binding(0) var<uniform> settings: Settings;
@group(0) @binding(1) var<storage, read_write> data: Data;
@group(0) @binding(999) var<uniform> push: Push;
var<workgroup> staged: array<u64, 4>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let i = gl_LocalInvocationIndex;
  staged[i] = data.tight[i][2] * table[i] + settings.three_y - settings.after;
  workgroupBarrier();
  var mixed = staged[3u - i] ^ (settings.range.bounds[i] << (i + 30u));
  switch u32(mixed) & 1u {
    case 0u {
      mixed += u64(settings.pair.x / 3li) + u64(push.bias);
    }
    default {
      mixed -= u64(max(settings.range.step, i64(-9223372036854775807 - 1)) >> 7u);
    }
  }
  mixed++;
  data.tight[i][0] = mixed;
  data.results[i] = u64(i64(i32(settings.flags) - 9i)) + u64(push.first - 9u) + mixed % 0x3b9aca07lu;
}
