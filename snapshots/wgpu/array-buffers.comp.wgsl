enable wgpu_binding_array;

struct Result {
  result: array<array<f32, 4>, 16>,
}

struct Settings {
  scale: vec4f,
}

struct Plain {
  values: array<vec4f>,
}

struct Counted {
  total: atomic<u32>,
  matrix: mat3x2f,
  each: array<u32, 16>,
}

struct Buffer {
  data: array<u32>,
}

@group(0) @binding(0) var<storage, read_write> result: Result;
@group(0) @binding(4) var<uniform> settings_0: Settings;
@group(0) @binding(177) var<uniform> settings_1: Settings;
@group(4) @binding(1) var<storage> plain: binding_array<Plain, 4>;
@group(4) @binding(2) var<storage, read_write> counted: binding_array<Counted, 3>;
@group(4) @binding(3) var<storage, read_write> as_words: binding_array<Buffer, 2>;

@compute @workgroup_size(16)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let lane = gl_LocalInvocationIndex;
  let value = lane % 2u;
  var temp: vec4f;
  switch value {
    case 0u {
      temp = settings_0.scale;
    }
    default {
      temp = settings_1.scale;
    }
  }
  let product = plain[spv_runtime_u32(min(lane % 4u, 3u))].values[1] * temp;
  result.result[lane][0] = product.x;
  result.result[lane][1] = product.y;
  result.result[lane][2] = product.z;
  result.result[lane][3] = product.w;
  let value_1 = spv_runtime_u32(min(lane % 3u, 2u));
  let sum = vec3f(result.result[lane][0], result.result[lane][1], result.result[lane][2])
      + vec3f(counted[value_1].matrix[0].y, counted[value_1].matrix[1].y, counted[value_1].matrix[2].y);
  result.result[lane][0] = sum.x;
  result.result[lane][1] = sum.y;
  result.result[lane][2] = sum.z;
  var temp_1: u32;
  switch lane % 4u {
    case 0u {
      temp_1 = arrayLength(&plain[0].values);
    }
    case 1u {
      temp_1 = arrayLength(&plain[1].values);
    }
    case 2u {
      temp_1 = arrayLength(&plain[2].values);
    }
    default {
      temp_1 = arrayLength(&plain[3].values);
    }
  }
  result.result[lane][3] = f32(min(i32(temp_1), 2i));
  atomicAdd(&counted[value_1].total, lane);
  counted[spv_runtime_u32(min(value, 2u))].each[lane] = counted[spv_runtime_u32(min(value, 2u))].each[lane] + 5u;
  as_words[spv_runtime_u32(min(value, 1u))].data[lane] = as_words[
    spv_runtime_u32(min(lane / 8u, 1u))
  ].data[(4u + lane / 2u) * 4u + 1u];
}

fn spv_runtime_u32(x: u32) -> u32 {
  return x;
}
