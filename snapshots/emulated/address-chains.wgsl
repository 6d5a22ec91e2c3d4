struct Struct {
  m0: vec2u,
}

@group(0) @binding(446) var<storage, read_write> address_buffer1: array<u32>;
@group(0) @binding(447) var<storage, read_write> address_buffer0: array<u32>;
@group(0) @binding(999) var<uniform> push_constants: Struct;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) local_invocation_index: u32) {
  let sum = local_invocation_index + 0x186a2u;
  let vector = spv_add64(
    spv_sub64(push_constants.m0, vec2u(3200000u, 0u)), spv_mul64(vec2u(sum, u32(i32(sum) >> 31u)), vec2u(32u, 0u))
  );
  let vector_1 = spv_add64(vector, vec2u(0xffffffc0u, 0xffffffffu));
  let vector_2 = spv_sub64(spv_add64(vector_1, vec2u(8u, 0u)), push_constants.m0);
  switch (vector.y - 128u) >> 8u {
    case 0u {
      let difference = vector.x - 64u;
      address_buffer0[(difference + 8u) / 4u] = vector_2.x;
      address_buffer0[(difference + 12u) / 4u] = vector_2.y;
    }
    default {
      let difference = vector.x - 64u;
      address_buffer1[(difference + 8u) / 4u] = vector_2.x;
      address_buffer1[(difference + 12u) / 4u] = vector_2.y;
    }
  }
  var temp: vec2u;
  switch (vector.y - 128u) >> 8u {
    case 0u {
      let difference = vector.x - 64u;
      temp = vec2u(address_buffer0[(difference + 16u) / 4u], address_buffer0[(difference + 20u) / 4u]);
    }
    default {
      let difference = vector.x - 64u;
      temp = vec2u(address_buffer1[(difference + 16u) / 4u], address_buffer1[(difference + 20u) / 4u]);
    }
  }
  let vector_3 = select(temp, vector_1, local_invocation_index == 0u);
  var temp_1: u32;
  switch (vector_3.y - 128u) >> 8u {
    case 0u {
      temp_1 = address_buffer0[vector_3.x / 4u];
    }
    default {
      temp_1 = address_buffer1[vector_3.x / 4u];
    }
  }
  let sum_1 = temp_1 + 1u;
  switch (vector.y - 128u) >> 8u {
    case 0u {
      address_buffer0[(vector.x - 64u) / 4u] = sum_1;
    }
    default {
      address_buffer1[(vector.x - 64u) / 4u] = sum_1;
    }
  }
  switch (vector.y - 128u) >> 8u {
    case 0u {
      let difference = vector.x - 64u;
      address_buffer0[(difference + 16u) / 4u] = vector_1.x;
      address_buffer0[(difference + 20u) / 4u] = vector_1.y;
    }
    default {
      let difference = vector.x - 64u;
      address_buffer1[(difference + 16u) / 4u] = vector_1.x;
      address_buffer1[(difference + 20u) / 4u] = vector_1.y;
    }
  }
}

fn spv_add64(a: vec2u, b: vec2u) -> vec2u {
  let sum = a + b;
  return vec2u(sum.x, sum.y + u32(sum.x < a.x));
}

fn spv_sub64(a: vec2u, b: vec2u) -> vec2u {
  return a - b - vec2u(0u, u32(a.x < b.x));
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
