#version 460
// A post-processing pass whose taps fall outside its inputs: one with mip levels, one without, and one that is nearest.
// flags: --sampler 0:0=linear,clamp-to-border --channels 0:0=4
// flags: --sampler 0:1=linear,clamp-to-border,opaque-black,lod-max-clamp:0 --sampler 0:2=clamp-to-border,opaque-black
// wgsl: Source_sampled(uv - tap) + Source_sampled(uv + tap)
// reflect: "addressModeU": "clamp-to-edge"
// run: same
layout(binding = 0) uniform sampler2D Source;
layout(binding = 1) uniform sampler2D Glow;
layout(binding = 2) uniform sampler2D Mask;
layout(location = 0) out vec4 colour;
void main() {
  vec2 uv = gl_FragCoord.xy / 16.0 - 0.25;
  vec2 tap = vec2(3.0, 1.0) / 128.0;
  colour = texture(Source, uv - tap) + texture(Source, uv + tap);
  colour += texture(Glow, uv + tap) * texture(Mask, uv + tap);
}
