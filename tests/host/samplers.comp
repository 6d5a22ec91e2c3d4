// Needs every binding that a helper makes from a descriptor, a view of each kind, and push constants.
// reflect: "0:0.non-filtering"
// reflect: "0:3.depth"
// reflect: "0:4.comparison"
#version 450
layout(local_size_x = 1) in;

layout(binding = 0) uniform sampler smooth_sampler;
layout(binding = 1) uniform texture2D colours;
layout(binding = 2) uniform utexture2DArray counts;
layout(binding = 3) uniform texture2D depths;
layout(binding = 4) uniform sampler depth_sampler;
layout(set = 2, binding = 0) uniform samplerCube skies[2];
layout(set = 2, binding = 1) writeonly buffer Seen { float seen[]; };
layout(push_constant) uniform Push {
    uint first;
    float reference;
} push;

void main() {
    vec2 middle = vec2(0.5);
    seen[push.first] = textureLod(sampler2D(colours, smooth_sampler), middle, 0.0).r;
    seen[push.first + 1] = textureGather(usampler2DArray(counts, smooth_sampler), vec3(1.5, 0.5, 0.0)).x;
    // Vulkan leaves a plain read through a comparison sampler undefined, so only the binder's tests take this branch.
    if (push.first == 5 && push.reference == 0.0) {
        seen[push.first + 2] = 2.0 + textureLod(sampler2D(depths, depth_sampler), middle, 0.0).r;
    }
    seen[push.first + 3] = textureLod(sampler2DShadow(depths, depth_sampler), vec3(middle, push.reference), 0.0);
    seen[push.first + 4] = textureLod(skies[1], vec3(0.0, 0.0, -1.0), 0.0).r;
}
