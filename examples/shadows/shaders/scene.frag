#version 450
// Lights an object where the shadow map shows nothing between it and the light.
#include "common.glsl"

layout(set = 1, binding = 0) uniform sampler2DShadow shadowMap;
layout(push_constant) uniform Object { layout(offset = 64) vec3 colour; } object;
layout(location = 0) in vec3 worldNormal;
layout(location = 1) in vec4 seenByLight;
layout(location = 0) out vec4 target;

const float BIAS = 0.004;

void main() {
    vec3 place = seenByLight.xyz / seenByLight.w;
    float lit = texture(shadowMap, vec3(place.xy * 0.5 + 0.5, place.z - BIAS));
    float diffuse = max(dot(normalize(worldNormal), frame.toLight), 0.0);
    target = vec4(object.colour * mix(lit * diffuse, 1.0, frame.ambient), 1.0);
}
