enable wgpu_int16;

@group(0) @binding(0) var<storage, read_write> buffer_0_0: array<u64>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) local_invocation_index: u32) {
  let value = u64(local_invocation_index);
  let value_1 = i16(i32(local_invocation_index));
  let value_2 = buffer_0_0[i32(value_1)] ^ 0x123456789abcdeflu;
  let value_3 = (value << 30u) << u32(u16(value_1));
  let vector = vec2u(u32(value_3), u32(value_3 >> 32u));
  var temp: u64;
  switch select(u32(all(vector == vec2u(0u, 2u))), 2u, all(vector == vec2u(0u))) {
    case 1u {
      let vector_1 = reverseBits(vec2u(u32(value_2), u32(value_2 >> 32u)));
      temp = (u64(vector_1.x) << 32u) | u64(vector_1.y);
    }
    case 2u {
      let vector_1 = spv_sshr64(spv_shl64(vec2u(u32(value_2), u32(value_2 >> 32u)), 26u), 56u);
      temp = (u64(vector_1.y) << 32u) | u64(vector_1.x);
    }
    default {
      switch i32(value_1) {
        case 3i {
          let vector_1 = countOneBits(vec2u(u32(value_2), u32(value_2 >> 32u)));
          let sum = vector_1.x + vector_1.y;
          temp = (u64(u32(i32(sum) >> 31u)) << 32u) | u64(sum);
        }
        default {
          temp = value_2;
        }
      }
    }
  }
  buffer_0_0[u32(value)] = temp;
}

fn spv_ushr64(a: vec2u, count: u32) -> vec2u {
  let moved = a >> vec2u(count);
  return select(vec2u(moved.y, 0u), moved | vec2u((a.y << 1u) << ~count, 0u), count < 32u);
}

fn spv_sshr64(a: vec2u, count: u32) -> vec2u {
  let fill = vec2u(u32(i32(a.y) >> 31u));
  return spv_ushr64(a ^ fill, count) ^ fill;
}

fn spv_shl64(a: vec2u, count: u32) -> vec2u {
  let moved = a << vec2u(count);
  return select(vec2u(0u, moved.x), moved | vec2u(0u, (a.x >> 1u) >> ~count), count < 32u);
}
