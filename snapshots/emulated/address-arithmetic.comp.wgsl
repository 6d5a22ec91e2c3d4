struct Results {
  results: array<u32>,
}

struct Push {
  source: vec2u,
  pairs: vec2u,
  others: vec2u,
}

@group(0) @binding(0) var<storage, read_write> results: Results;
@group(0) @binding(445) var<storage, read_write> address_buffer2: array<u32>;
@group(0) @binding(446) var<storage, read_write> address_buffer1: array<u32>;
@group(0) @binding(447) var<storage, read_write> address_buffer0: array<u32>;
@group(0) @binding(999) var<uniform> push_constants: Push;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let index = gl_LocalInvocationIndex;
  let at = 8u * index;
  let before = spv_sub64(push_constants.source, vec2u(4000000u, 0u));
  let sum = 1000000u + index;
  var temp: u32;
  switch (before.y - 128u) >> 8u {
    case 0u {
      temp = address_buffer0[(before.x + sum * 4u) / 4u];
    }
    case 1u {
      temp = address_buffer1[(before.x + sum * 4u) / 4u];
    }
    default {
      temp = address_buffer2[(before.x + sum * 4u) / 4u];
    }
  }
  results.results[at] = temp;
  let vector = spv_add64(push_constants.source, vec2u(64u, 0u));
  let difference = i32(index) - 8i;
  var temp_1: u32;
  switch (vector.y - 128u) >> 8u {
    case 0u {
      temp_1 = address_buffer0[(vector.x + u32(difference) * 4u) / 4u];
    }
    case 1u {
      temp_1 = address_buffer1[(vector.x + u32(difference) * 4u) / 4u];
    }
    default {
      temp_1 = address_buffer2[(vector.x + u32(difference) * 4u) / 4u];
    }
  }
  results.results[at + 1u] = temp_1;
  var temp_2: vec2u;
  if (index & 1u) == 0u {
    temp_2 = spv_add64(push_constants.pairs, spv_mul64(vec2u(index, 0u), vec2u(16u, 0u)));
  } else {
    temp_2 = spv_add64(push_constants.others, spv_mul64(vec2u(index, 0u), vec2u(16u, 0u)));
  }
  let pair = temp_2;
  results.results[at + 2u] = spv_sdivrem64(
    spv_sub64(pair, select(push_constants.others, push_constants.pairs, (index & 1u) == 0u)), vec2u(16u, 0u)
  ).x;
  results.results[at + 3u] = u32(all(pair == spv_add64(push_constants.pairs, vec2u(32u, 0u))))
      + 2u
        * u32(
          spv_uless64(
            push_constants.pairs, spv_add64(push_constants.pairs, spv_mul64(vec2u(index, 0u), vec2u(16u, 0u)))
          )
        );
  var temp_3: u32;
  switch (pair.y - 128u) >> 8u {
    case 0u {
      temp_3 = address_buffer0[(pair.x + 4u) / 4u];
    }
    case 1u {
      temp_3 = address_buffer1[(pair.x + 4u) / 4u];
    }
    default {
      temp_3 = address_buffer2[(pair.x + 4u) / 4u];
    }
  }
  results.results[at + 4u] = temp_3;
  var temp_4: vec2f;
  switch (pair.y - 128u) >> 8u {
    case 0u {
      temp_4 = bitcast<vec2f>(vec2u(address_buffer0[(pair.x + 8u) / 4u], address_buffer0[(pair.x + 12u) / 4u]));
    }
    case 1u {
      temp_4 = bitcast<vec2f>(vec2u(address_buffer1[(pair.x + 8u) / 4u], address_buffer1[(pair.x + 12u) / 4u]));
    }
    default {
      temp_4 = bitcast<vec2f>(vec2u(address_buffer2[(pair.x + 8u) / 4u], address_buffer2[(pair.x + 12u) / 4u]));
    }
  }
  let product = temp_4.yx * 2f;
  switch (pair.y - 128u) >> 8u {
    case 0u {
      address_buffer0[(pair.x + 8u) / 4u] = bitcast<u32>(product.x);
      address_buffer0[(pair.x + 12u) / 4u] = bitcast<u32>(product.y);
    }
    case 1u {
      address_buffer1[(pair.x + 8u) / 4u] = bitcast<u32>(product.x);
      address_buffer1[(pair.x + 12u) / 4u] = bitcast<u32>(product.y);
    }
    default {
      address_buffer2[(pair.x + 8u) / 4u] = bitcast<u32>(product.x);
      address_buffer2[(pair.x + 12u) / 4u] = bitcast<u32>(product.y);
    }
  }
}

fn spv_sub64(a: vec2u, b: vec2u) -> vec2u {
  return a - b - vec2u(0u, u32(a.x < b.x));
}

fn spv_add64(a: vec2u, b: vec2u) -> vec2u {
  let sum = a + b;
  return vec2u(sum.x, sum.y + u32(sum.x < a.x));
}

fn spv_mul_high_vec2u(a: vec2u, b: vec2u) -> vec2u {
  let mask = vec2u(0xffffu);
  let shift = vec2u(16u);
  let first = (a >> shift) * (b & mask) + (((a & mask) * (b & mask)) >> shift);
  let second = (a & mask) * (b >> shift) + (first & mask);
  return (a >> shift) * (b >> shift) + (first >> shift) + (second >> shift);
}

fn spv_mul64(a: vec2u, b: vec2u) -> vec2u {
  return vec2u(a.x * b.x, spv_mul_high_vec2u(a, b).x + a.x * b.y + a.y * b.x);
}

fn spv_uless64(a: vec2u, b: vec2u) -> bool {
  return select(a.y, a.x, a.y == b.y) < select(b.y, b.x, a.y == b.y);
}

fn spv_udivrem64(a: vec2u, b: vec2u) -> vec4u {
  if (a.y | b.y) == 0u {
    return vec4u(a.x / b.x, 0u, a.x % b.x, 0u);
  }
  var bits = vec4u(a, 0u, 0u);
  for (var i = 0u; i < 64u; i++) {
    let carries = bits >> vec4u(31u);
    bits = (bits << vec4u(1u)) | vec4u(0u, carries.xyz);
    if carries.w != 0u || !spv_uless64(bits.zw, b) {
      bits = vec4u(bits.x | 1u, bits.y, spv_sub64(bits.zw, b));
    }
  }
  return bits;
}

fn spv_sdivrem64(a: vec2u, b: vec2u) -> vec4u {
  let a_sign = vec2u(u32(i32(a.y) >> 31u));
  let b_sign = vec2u(u32(i32(b.y) >> 31u));
  let both = spv_udivrem64(spv_sub64(a ^ a_sign, a_sign), spv_sub64(b ^ b_sign, b_sign));
  return vec4u(spv_sub64(both.xy ^ a_sign ^ b_sign, a_sign ^ b_sign), spv_sub64(both.zw ^ a_sign, a_sign));
}
