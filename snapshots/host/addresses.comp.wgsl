struct Seen {
  seen: array<f32>,
}

struct Push {
  head: vec2u,
}

@group(0) @binding(0) var<storage, read_write> seen: Seen;
@group(0) @binding(446) var<storage> address_buffer1: array<u32>;
@group(0) @binding(447) var<storage> address_buffer0: array<u32>;
@group(0) @binding(999) var<uniform> push_constants: Push;

@compute @workgroup_size(1)
fn main() {
  let head = push_constants.head;
  var temp: f32;
  switch (head.y - 128u) >> 8u {
    case 0u {
      temp = bitcast<f32>(address_buffer0[(head.x + 8u) / 4u]);
    }
    default {
      temp = bitcast<f32>(address_buffer1[(head.x + 8u) / 4u]);
    }
  }
  seen.seen[0] = temp;
  var temp_1: vec2u;
  switch (head.y - 128u) >> 8u {
    case 0u {
      temp_1 = vec2u(address_buffer0[head.x / 4u], address_buffer0[(head.x + 4u) / 4u]);
    }
    default {
      temp_1 = vec2u(address_buffer1[head.x / 4u], address_buffer1[(head.x + 4u) / 4u]);
    }
  }
  var temp_2: f32;
  switch (temp_1.y - 128u) >> 8u {
    case 0u {
      temp_2 = bitcast<f32>(address_buffer0[(temp_1.x + 8u) / 4u]);
    }
    default {
      temp_2 = bitcast<f32>(address_buffer1[(temp_1.x + 8u) / 4u]);
    }
  }
  seen.seen[1] = temp_2;
}
