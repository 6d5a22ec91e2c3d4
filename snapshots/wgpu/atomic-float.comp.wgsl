struct Data {
  sums: array<atomic<f32>, 2>,
  copy: f32,
  own: array<atomic<f32>, 8>,
}

@group(0) @binding(0) var<storage, read_write> data: Data;
var<workgroup> total: atomic<u32>;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let i = gl_LocalInvocationIndex;
  if i == 0u {
    atomicStore(&total, 0u);
  }
  workgroupBarrier();
  atomicAdd(&data.sums[i & 1u], f32(i));
  let value = atomicAdd(&data.own[i], 2f);
  let value_1 = atomicExchange(&data.own[i], f32(i));
  let sum = value + value_1;
  var i_1 = atomicLoad(&total);
  loop {
    let value_2 = bitcast<u32>(bitcast<f32>(i_1) + sum);
    var temp: u32;
    loop {
      let value_3 = atomicCompareExchangeWeak(&total, i_1, value_2);
      let old_value = value_3.old_value;
      if value_3.exchanged || old_value != i_1 {
        temp = old_value;
        break;
      }
    }
    if temp == i_1 {
      break;
    }
    i_1 = temp;
  }
  workgroupBarrier();
  if i == 0u {
    let value_2 = atomicLoad(&total);
    data.copy = bitcast<f32>(value_2);
  }
}
