struct Data {
  d: array<u32>,
}

const next_float = 128u;

@group(0) @binding(0) var<storage, read_write> data: Data;
var<private> next_int: u32;

fn I(k: i32) -> i32 {
  if k < 0i {
    return -i32(data.d[-k]);
  } else {
    return i32(data.d[k]);
  }
}

fn put(v: u32) {
  let next_int_1 = next_int;
  next_int = next_int_1 + 1u;
  data.d[next_int_1] = v;
}

fn put_1(v: i32) {
  put(u32(v));
}

fn U(k: i32) -> u32 {
  return data.d[k];
}

@compute @workgroup_size(1)
fn main() {
  next_int = 64u;
  put_1(extractBits(I(-20i), u32(I(2i)), u32(I(4i))));
  put(extractBits(u32(I(-20i)), u32(I(2i)), u32(I(4i))));
  put_1(insertBits(I(-1i), I(2i), u32(I(4i)), u32(I(3i))));
  put_1(firstLeadingBit(I(-20i)));
  put_1(i32(firstLeadingBit(u32(I(-20i)))));
  put_1(firstTrailingBit(i32(U(0i))));
  put_1(countOneBits(i32(U(7i))));
  put_1(reverseBits(I(3i)));
  put_1(I(-16i) >> U(2i));
  put(U(1i) << u32(I(31i)));
  let v = vec2i(I(-8i), I(8i)) >> vec2u(vec2i(I(1i)));
  put_1(v.x);
  put_1(v.y);
}
