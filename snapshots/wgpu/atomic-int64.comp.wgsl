struct Data {
  count: atomic<u32>,
  sum: u64,
  bits: array<atomic<u64>, 3>,
  least: atomic<i64>,
  most: atomic<i64>,
  own: array<atomic<u64>, 8>,
  old: array<u64, 8>,
}

@group(0) @binding(0) var<storage, read_write> data: Data;
var<workgroup> total: atomic<u64>;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let i = gl_LocalInvocationIndex;
  let number = 0x9e3779b97f4a7c15lu * u64(i + 1u);
  if i == 0u {
    atomicStore(&total, 0lu);
  }
  workgroupBarrier();
  atomicAdd(&data.count, 1u);
  atomicAdd(&total, number);
  atomicAnd(&data.bits[0], number | 0xff00ff00ff00ff00lu);
  atomicOr(&data.bits[1], number & 0x101010101010101lu);
  atomicXor(&data.bits[2], number);
  atomicMin(&data.least, i64(number));
  atomicMax(&data.most, i64(number));
  let value = atomicExchange(&data.own[i], number);
  let sum = number + u64(i & 1u);
  let value_1 = ~number;
  var temp: u64;
  loop {
    let value_2 = atomicCompareExchangeWeak(&data.own[i], sum, value_1);
    let old_value = value_2.old_value;
    if value_2.exchanged || old_value != sum {
      temp = old_value;
      break;
    }
  }
  data.old[i] = value + temp;
  workgroupBarrier();
  if i == 0u {
    data.sum = atomicLoad(&total);
  }
}
