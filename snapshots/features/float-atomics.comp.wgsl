struct Seeds {
  seeds: array<u32, 64>,
}

struct Results {
  results: array<array<u32, 64>, 32>,
}

@group(0) @binding(0) var<storage> seeds: Seeds;
@group(0) @binding(1) var<storage, read_write> results: Results;
var<private> used: u32;
var<workgroup> sum: atomic<u32>;
var<workgroup> least: atomic<u32>;
var<workgroup> most: atomic<u32>;

fn noise(k: u32) -> u32 {
  let x = (seeds.seeds[k & 63u] + 4u * k + 1u) * 0x9e3779b1u;
  return x ^ (x >> 15u);
}

fn put(v: u32, gl_LocalInvocationIndex: u32) {
  let used_1 = used;
  used = used_1 + 1u;
  results.results[gl_LocalInvocationIndex][used_1] = v;
}

fn put_1(v: i32, gl_LocalInvocationIndex: u32) {
  put(u32(v), gl_LocalInvocationIndex);
}

fn put_2(v: f32, gl_LocalInvocationIndex: u32) {
  put_1(i32(v), gl_LocalInvocationIndex);
}

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  used = 0u;
  if gl_LocalInvocationIndex == 0u {
    atomicStore(&sum, 0u);
    atomicStore(&least, 0x447a0000u);
    atomicStore(&most, 0xc47a0000u);
  }
  workgroupBarrier();
  let x = f32(noise(gl_LocalInvocationIndex) & 255u) - 100f;
  var i = atomicLoad(&sum);
  loop {
    let value = bitcast<u32>(bitcast<f32>(i) + x);
    var temp: u32;
    loop {
      let value_1 = atomicCompareExchangeWeak(&sum, i, value);
      let old_value = value_1.old_value;
      if value_1.exchanged || old_value != i {
        temp = old_value;
        break;
      }
    }
    if temp == i {
      break;
    }
    i = temp;
  }
  var i_1 = atomicLoad(&least);
  loop {
    let value = bitcast<u32>(spv_nmin_f32(bitcast<f32>(i_1), x));
    var temp: u32;
    loop {
      let value_1 = atomicCompareExchangeWeak(&least, i_1, value);
      let old_value = value_1.old_value;
      if value_1.exchanged || old_value != i_1 {
        temp = old_value;
        break;
      }
    }
    if temp == i_1 {
      break;
    }
    i_1 = temp;
  }
  var i_2 = atomicLoad(&most);
  loop {
    let value = bitcast<u32>(spv_nmax_f32(bitcast<f32>(i_2), x));
    var temp: u32;
    loop {
      let value_1 = atomicCompareExchangeWeak(&most, i_2, value);
      let old_value = value_1.old_value;
      if value_1.exchanged || old_value != i_2 {
        temp = old_value;
        break;
      }
    }
    if temp == i_2 {
      break;
    }
    i_2 = temp;
  }
  workgroupBarrier();
  let value = atomicLoad(&sum);
  put_2(bitcast<f32>(value), gl_LocalInvocationIndex);
  let value_1 = atomicLoad(&least);
  put_2(bitcast<f32>(value_1), gl_LocalInvocationIndex);
  let value_2 = atomicLoad(&most);
  put_2(bitcast<f32>(value_2), gl_LocalInvocationIndex);
}

fn spv_is_nan_f32(x: f32) -> bool {
  return (bitcast<u32>(f32(x)) & u32(0x7fffffffu)) > u32(0x7f800000u);
}

fn spv_nmin_f32(a: f32, b: f32) -> f32 {
  return select(select(min(a, b), a, spv_is_nan_f32(b)), b, spv_is_nan_f32(a));
}

fn spv_nmax_f32(a: f32, b: f32) -> f32 {
  return select(select(max(a, b), a, spv_is_nan_f32(b)), b, spv_is_nan_f32(a));
}
