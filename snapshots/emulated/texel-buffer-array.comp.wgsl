struct Result {
  which: u32,
  colours: array<vec4f>,
}

@group(0) @binding(0) var<storage, read_write> result: Result;
@group(0) @binding(1) var<storage> tables_0: array<array<f32, 3>>;
@group(0) @binding(81) var<storage> tables_1: array<u32>;

fn tables_0_load(coords: i32) -> vec4f {
  let at = u32(coords);
  if at >= arrayLength(&tables_0) {
    return vec4f(0f, 0f, 0f, 1f);
  }
  return vec4f(tables_0[at][0], tables_0[at][1], tables_0[at][2], 1f);
}

fn tables_1_load(coords: i32) -> vec4f {
  let at = u32(coords);
  if at >= arrayLength(&tables_1) {
    return vec4f(0f);
  }
  return unpack4x8unorm(tables_1[at]).zyxw;
}

fn last(argument: u32, back: i32) -> vec4f {
  var temp: i32;
  switch argument {
    case 0u {
      temp = i32(arrayLength(&tables_0));
    }
    default {
      temp = i32(arrayLength(&tables_1));
    }
  }
  let difference = temp - back;
  switch argument {
    case 0u {
      return tables_0_load(difference);
    }
    default {
      return tables_1_load(difference);
    }
  }
}

fn last_1(back: i32) -> vec4f {
  return tables_1_load(i32(arrayLength(&tables_1)) - back);
}

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  result.colours[gl_LocalInvocationIndex] = last(result.which & 1u, i32(gl_LocalInvocationIndex) + 1i) + last_1(7i);
}
