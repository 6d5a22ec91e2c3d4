// One buffer is an element of both variables, so it keeps a single binding.
// flags: --target wgpu --features wgpu-buffer-binding-array,wgpu-storage-resource-binding-array
// run: same
// not: binding_array
#version 450
layout(binding = 0) buffer Words { uint words[4]; } every[2];
layout(binding = 0) buffer Vector { uvec4 vector; } first;

void main() {
    every[1].words[0] = first.vector.y;
    every[0].words[2] = 7;
}
