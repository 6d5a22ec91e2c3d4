struct FragmentOutput {
  @location(0) targets_0: vec4f,
  @location(1) targets_1: vec4f,
  @location(2) targets_2: vec4f,
  @location(3) targets_3: vec4f,
}

@fragment
fn main(
  @location(0) perspective: vec2f,
  @location(1) @interpolate(linear) linear: vec2f,
  @location(2) @interpolate(flat) provoking: vec2f,
  @location(3) @interpolate(perspective, centroid) at_centroid: vec2f,
  @location(4) @interpolate(linear, centroid) linear_centroid: vec2f,
  @location(5) @interpolate(perspective, sample) at_sample: vec2f,
  @builtin(position) gl_FragCoord: vec4f,
  @builtin(front_facing) gl_FrontFacing: bool,
  @builtin(sample_index) sample_index: u32,
) -> FragmentOutput {
  let gl_SampleID = i32(sample_index);
  var targets: array<vec4f, 4>;
  targets[0] = vec4f(perspective, linear);
  targets[1] = vec4f(provoking, at_centroid);
  targets[2] = vec4f(linear_centroid, at_sample);
  targets[3] = vec4f(floor(gl_FragCoord.xy), f32(gl_FrontFacing), f32(gl_SampleID));
  var out: FragmentOutput;
  out.targets_0 = targets[0];
  out.targets_1 = targets[1];
  out.targets_2 = targets[2];
  out.targets_3 = targets[3];
  return out;
}
