layout(set = 0, binding = 0) uniform Frame {
    mat4 camera;
    mat4 light;
    vec3 toLight;
    float ambient;
} frame;
