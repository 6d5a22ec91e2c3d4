struct Data {
  d: array<atomic<u32>>,
}

struct P {
  low: atomic<i32>,
  bins: array<atomic<u32>>,
}

const next_float = 128u;

@group(0) @binding(0) var<storage, read_write> data: Data;
@group(0) @binding(1) var<storage, read_write> p: P;
var<private> next_int: u32;

fn put(v: u32) {
  let next_int_1 = next_int;
  next_int = next_int_1 + 1u;
  atomicStore(&data.d[next_int_1], v);
}

fn put_1(v: i32) {
  put(u32(v));
}

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  next_int = 64u;
  let t = gl_LocalInvocationIndex;
  if t == 0u {
    atomicStore(&p.low, 0i);
    atomicStore(&p.bins[0], 0u);
    atomicStore(&p.bins[1], 0u);
  }
  storageBarrier();
  atomicAdd(&p.bins[t & 1u], t);
  atomicMin(&p.low, -i32(t));
  atomicAdd(&data.d[70], 1u);
  storageBarrier();
  if t == 0u {
    let value = atomicLoad(&p.bins[0]);
    put(value);
    let value_1 = atomicLoad(&p.bins[1]);
    put(value_1);
    let value_2 = atomicLoad(&p.low);
    put_1(value_2);
  }
}
