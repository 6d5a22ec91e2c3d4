struct Tally {
  hits: atomic<u32>,
  weight: f32,
}

struct Io {
  live: Tally,
  snapshot: Tally,
  old: u32,
  after: u32,
  slot: atomic<u32>,
}

@group(0) @binding(0) var<storage, read_write> io: Io;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  atomicAdd(&io.live.hits, 1u);
  atomicAdd(&io.slot, 1u);
  storageBarrier();
  if gl_LocalInvocationIndex == 0u {
    io.live.weight = 1.5f;
    let value = atomicLoad(&io.live.hits);
    let weight = io.live.weight;
    atomicStore(&io.snapshot.hits, value);
    io.snapshot.weight = weight;
    var temp: u32;
    loop {
      let value_1 = atomicCompareExchangeWeak(&io.slot, 4u, 77u);
      let old_value = value_1.old_value;
      if value_1.exchanged || old_value != 4u {
        temp = old_value;
        break;
      }
    }
    io.old = temp;
    io.after = atomicLoad(&io.slot);
  }
}
