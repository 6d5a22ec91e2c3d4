struct Push {
  head: vec2u,
}

@group(0) @binding(446) var<storage, read_write> address_buffer1: array<atomic<u32>>;
@group(0) @binding(447) var<storage, read_write> address_buffer0: array<atomic<u32>>;
@group(0) @binding(999) var<uniform> push_constants: Push;

@compute @workgroup_size(1)
fn main() {
  var at = push_constants.head;
  loop {
    var temp: vec2u;
    switch (at.y - 128u) >> 8u {
      case 0u {
        let value = atomicLoad(&address_buffer0[at.x / 4u]);
        let value_1 = atomicLoad(&address_buffer0[(at.x + 4u) / 4u]);
        temp = vec2u(value, value_1);
      }
      default {
        let value = atomicLoad(&address_buffer1[at.x / 4u]);
        let value_1 = atomicLoad(&address_buffer1[(at.x + 4u) / 4u]);
        temp = vec2u(value, value_1);
      }
    }
    if !any(temp != vec2u(0u)) {
      break;
    }
    var temp_1: vec2u;
    switch (at.y - 128u) >> 8u {
      case 0u {
        let value = atomicLoad(&address_buffer0[at.x / 4u]);
        let value_1 = atomicLoad(&address_buffer0[(at.x + 4u) / 4u]);
        temp_1 = vec2u(value, value_1);
      }
      default {
        let value = atomicLoad(&address_buffer1[at.x / 4u]);
        let value_1 = atomicLoad(&address_buffer1[(at.x + 4u) / 4u]);
        temp_1 = vec2u(value, value_1);
      }
    }
    var temp_2: u32;
    switch (at.y - 128u) >> 8u {
      case 0u {
        temp_2 = atomicLoad(&address_buffer0[(at.x + 8u) / 4u]);
      }
      default {
        temp_2 = atomicLoad(&address_buffer1[(at.x + 8u) / 4u]);
      }
    }
    switch (temp_1.y - 128u) >> 8u {
      case 0u {
        atomicAdd(&address_buffer0[(temp_1.x + 8u) / 4u], temp_2);
      }
      default {
        atomicAdd(&address_buffer1[(temp_1.x + 8u) / 4u], temp_2);
      }
    }
    let at_1 = at;
    switch (at_1.y - 128u) >> 8u {
      case 0u {
        let value = atomicLoad(&address_buffer0[at_1.x / 4u]);
        let value_1 = atomicLoad(&address_buffer0[(at_1.x + 4u) / 4u]);
        at = vec2u(value, value_1);
      }
      default {
        let value = atomicLoad(&address_buffer1[at_1.x / 4u]);
        let value_1 = atomicLoad(&address_buffer1[(at_1.x + 4u) / 4u]);
        at = vec2u(value, value_1);
      }
    }
  }
}
