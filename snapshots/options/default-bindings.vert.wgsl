struct DrawParameters {
  base_vertex: i32,
  base_instance: u32,
  draw_index: u32,
  view_index: u32,
}

struct Push {
  level: f32,
}

struct VertexOutput {
  @builtin(position) gl_Position: vec4f,
  @location(0) colour: vec4f,
}

@group(0) @binding(998) var<uniform> draw_parameters: DrawParameters;
@group(0) @binding(999) var<uniform> push_constants: Push;
@group(1) @binding(2) var layers_0: texture_2d<f32>;
@group(1) @binding(3) var albedo: texture_2d<f32>;
@group(1) @binding(113) var layers_1: texture_2d<f32>;
@group(1) @binding(502) var layers_0_sampler: sampler;
@group(1) @binding(503) var albedo_sampler: sampler;
@group(1) @binding(613) var layers_1_sampler: sampler;

@vertex
fn main(@location(0) position: vec4f) -> VertexOutput {
  var out: VertexOutput;
  let gl_DrawID = i32(draw_parameters.draw_index);
  out.gl_Position = position;
  out.colour = textureSampleLevel(layers_0, layers_0_sampler, position.xy, push_constants.level)
      + textureSampleLevel(layers_1, layers_1_sampler, position.xy, f32(gl_DrawID));
  out.colour *= textureSampleLevel(albedo, albedo_sampler, position.xy, 0f);
  return out;
}
