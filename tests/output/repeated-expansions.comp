// A copy between layouts, or a choice among buffers, that is repeated is one function.
// run: same
// wgsl: fn scene_load(index: u32)
// wgsl: fn result_store(index: u32, value:
// wgsl: fn lists_load(index: u32, index_1: u32) -> f32
#version 450
layout(local_size_x = 1) in;
struct Light { float weights[3]; mat2 turn; };
layout(binding = 0) uniform Scene { Light lights[4]; uint chosen; } scene;
layout(binding = 1, std140) buffer Out { Light lights[4]; } result;
layout(binding = 2) readonly buffer List { float items[]; } lists[3];
void main() {
  uint i = scene.chosen & 1;
  Light first = scene.lights[i], second = scene.lights[i + 2];
  first.weights[i] += lists[i].items[i + 1];
  second.weights[2] -= lists[i + 1].items[i];
  result.lights[i] = second;
  result.lights[3 - i] = first;
}
