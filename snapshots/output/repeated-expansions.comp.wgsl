struct Stride16 {
  @size(16) value: f32,
}

struct Stride16_1 {
  @size(16) value: vec2f,
}

struct Light {
  weights: array<Stride16, 3>,
  turn: array<Stride16_1, 2>,
}

struct Scene {
  lights: array<Light, 4>,
  chosen: u32,
}

struct Light_1 {
  weights: array<Stride16, 3>,
  turn: array<Stride16_1, 2>,
}

struct Out {
  lights: array<Light_1, 4>,
}

struct List {
  items: array<f32>,
}

struct Light_2 {
  weights: array<f32, 3>,
  turn: mat2x2f,
}

struct Light_3 {
  weights: array<f32, 3>,
  turn: mat2x2f,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var<storage, read_write> result: Out;
@group(0) @binding(2) var<storage> lists_0: List;
@group(0) @binding(113) var<storage> lists_1: List;
@group(0) @binding(114) var<storage> lists_2: List;

fn scene_load(index: u32) -> Light_2 {
  return Light_2(
    array(
      scene.lights[index].weights[0].value, scene.lights[index].weights[1].value, scene.lights[index].weights[2].value
    ),
    mat2x2f(scene.lights[index].turn[0].value, scene.lights[index].turn[1].value)
  );
}

fn result_store(index: u32, value: mat2x2f) {
  result.lights[index].turn[0].value = value[0];
  result.lights[index].turn[1].value = value[1];
}

fn lists_load(index: u32, index_1: u32) -> f32 {
  switch index {
    case 0u {
      return lists_0.items[index_1];
    }
    case 1u {
      return lists_1.items[index_1];
    }
    default {
      return lists_2.items[index_1];
    }
  }
}

@compute @workgroup_size(1)
fn main() {
  let i = scene.chosen & 1u;
  let result_1 = scene_load(i);
  let weights = result_1.weights;
  var first: Light_3;
  first.weights[0] = weights[0];
  first.weights[1] = weights[1];
  first.weights[2] = weights[2];
  first.turn = result_1.turn;
  let result_2 = scene_load(i + 2u);
  let weights_1 = result_2.weights;
  var second: Light_3;
  second.weights[0] = weights_1[0];
  second.weights[1] = weights_1[1];
  second.weights[2] = weights_1[2];
  second.turn = result_2.turn;
  first.weights[i] += lists_load(i, i + 1u);
  second.weights[2] -= lists_load(i + 1u, i);
  let weights_2 = second.weights;
  result.lights[i].weights[0].value = weights_2[0];
  result.lights[i].weights[1].value = weights_2[1];
  result.lights[i].weights[2].value = weights_2[2];
  result_store(i, second.turn);
  let difference = 3u - i;
  let weights_3 = first.weights;
  result.lights[difference].weights[0].value = weights_3[0];
  result.lights[difference].weights[1].value = weights_3[1];
  result.lights[difference].weights[2].value = weights_3[2];
  result_store(difference, first.turn);
}
