struct Stride16 {
  @size(16) value: vec2u,
}

struct Roots {
  roots: array<Stride16, 2>,
}

struct Results {
  last: vec2u,
  column: vec3f,
  tags: u32,
}

struct Walk {
  at: vec2u,
  turns: i32,
}

@group(0) @binding(0) var<uniform> roots: Roots;
@group(0) @binding(1) var<storage, read_write> results: Results;
@group(0) @binding(446) var<storage, read_write> address_buffer1: array<atomic<u32>>;
@group(0) @binding(447) var<storage, read_write> address_buffer0: array<atomic<u32>>;
var<private> remembered: vec2u;

fn child(parent: vec2u, side: i32) -> vec2u {
  switch (parent.y - 128u) >> 8u {
    case 0u {
      let sum = parent.x + u32(side) * 8u;
      let value = atomicLoad(&address_buffer0[sum / 4u]);
      let value_1 = atomicLoad(&address_buffer0[(sum + 4u) / 4u]);
      return vec2u(value, value_1);
    }
    default {
      let sum = parent.x + u32(side) * 8u;
      let value = atomicLoad(&address_buffer1[sum / 4u]);
      let value_1 = atomicLoad(&address_buffer1[(sum + 4u) / 4u]);
      return vec2u(value, value_1);
    }
  }
}

fn descend(walk: ptr<function, Walk>) {
  remembered = (*walk).at;
  let result = child((*walk).at, (*walk).turns & 1i);
  *walk = Walk(result, (*walk).turns + 1i);
}

@compute @workgroup_size(1)
fn main() {
  var walk = Walk(roots.roots[1].value, 0i);
  descend(&walk);
  descend(&walk);
  results.last = walk.at;
  let at = walk.at;
  var temp: vec3f;
  switch (at.y - 128u) >> 8u {
    case 0u {
      let value = atomicLoad(&address_buffer0[(at.x + 20u) / 4u]);
      let value_1 = atomicLoad(&address_buffer0[(at.x + 28u) / 4u]);
      let value_2 = atomicLoad(&address_buffer0[(at.x + 36u) / 4u]);
      temp = vec3f(bitcast<f32>(value), bitcast<f32>(value_1), bitcast<f32>(value_2));
    }
    default {
      let value = atomicLoad(&address_buffer1[(at.x + 20u) / 4u]);
      let value_1 = atomicLoad(&address_buffer1[(at.x + 28u) / 4u]);
      let value_2 = atomicLoad(&address_buffer1[(at.x + 36u) / 4u]);
      temp = vec3f(bitcast<f32>(value), bitcast<f32>(value_1), bitcast<f32>(value_2));
    }
  }
  results.column = temp;
  var temp_1: u32;
  switch (remembered.y - 128u) >> 8u {
    case 0u {
      temp_1 = (atomicLoad(&address_buffer0[(remembered.x + 42u) / 4u]) >> (((remembered.x + 2u) & 3u) * 8u)) & 255u;
    }
    default {
      temp_1 = (atomicLoad(&address_buffer1[(remembered.x + 42u) / 4u]) >> (((remembered.x + 2u) & 3u) * 8u)) & 255u;
    }
  }
  let at_1 = walk.at;
  var temp_2: i32;
  switch (at_1.y - 128u) >> 8u {
    case 0u {
      let value = atomicLoad(&address_buffer0[(at_1.x + 44u) / 4u]);
      temp_2 = (i32((value >> ((at_1.x & 3u) * 8u)) & 65535u) << 16u) >> 16u;
    }
    default {
      let value = atomicLoad(&address_buffer1[(at_1.x + 44u) / 4u]);
      temp_2 = (i32((value >> ((at_1.x & 3u) * 8u)) & 65535u) << 16u) >> 16u;
    }
  }
  results.tags = temp_1 + u32(temp_2);
  let value = roots.roots[0].value;
  switch (value.y - 128u) >> 8u {
    case 0u {
      atomicStore(&address_buffer0[(value.x + 8u) / 4u], remembered.x);
      atomicStore(&address_buffer0[(value.x + 12u) / 4u], remembered.y);
    }
    default {
      atomicStore(&address_buffer1[(value.x + 8u) / 4u], remembered.x);
      atomicStore(&address_buffer1[(value.x + 12u) / 4u], remembered.y);
    }
  }
  switch (value.y - 128u) >> 8u {
    case 0u {
      let quotient = (value.x + 41u) / 4u;
      let product = ((value.x + 1u) & 3u) * 8u;
      atomicAnd(&address_buffer0[quotient], ~(255u << product));
      atomicOr(&address_buffer0[quotient], 7u << product);
    }
    default {
      let quotient = (value.x + 41u) / 4u;
      let product = ((value.x + 1u) & 3u) * 8u;
      atomicAnd(&address_buffer1[quotient], ~(255u << product));
      atomicOr(&address_buffer1[quotient], 7u << product);
    }
  }
}
