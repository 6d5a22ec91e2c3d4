#version 460
// The sample mask is read, and written so as to drop some pixels.
layout(location = 0) in vec4 shade;
layout(location = 0) out vec4 color;
void main() {
  color = vec4(shade.xyz, gl_SampleMaskIn[0]);
  gl_SampleMask[0] = int(gl_FragCoord.x) % 3 == 0 ? ~1 : gl_SampleMaskIn[0];
}
