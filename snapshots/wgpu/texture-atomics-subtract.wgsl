struct Image_r32uint {
  size: vec3u,
  row_length: u32,
  texels: array<atomic<u32>>,
}

@group(0) @binding(0) var down: texture_storage_2d<r32uint, atomic>;
@group(0) @binding(1) var<storage, read_write> mixed: Image_r32uint;

fn mixed_atomic_s_min(coords: vec2u, value: u32) -> u32 {
  if any(coords >= mixed.size.xy) {
    return 0u;
  }
  let sum = coords.y * mixed.row_length + coords.x;
  var i = atomicLoad(&mixed.texels[sum]);
  var temp: u32;
  loop {
    let value_1 = u32(min(i32(i), i32(value)));
    loop {
      let value_2 = atomicCompareExchangeWeak(&mixed.texels[sum], i, value_1);
      let old_value = value_2.old_value;
      if value_2.exchanged || old_value != i {
        temp = old_value;
        break;
      }
    }
    if temp == i {
      break;
    }
    i = temp;
  }
  return temp;
}

@compute @workgroup_size(4)
fn main() {
  textureAtomicAdd(down, vec2u(5u, 1u), 0xfffffffbu);
  textureAtomicAdd(down, vec2u(5u, 1u), 0xffffffffu);
  mixed_atomic_s_min(vec2u(5u, 1u), 0x80000001u);
}
