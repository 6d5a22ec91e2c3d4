struct O {
  o: vec4f,
}

@group(0) @binding(0) var ramp: texture_2d<f32>;
@group(0) @binding(0) var colours: texture_2d<f32>;
@group(0) @binding(0) var heights: texture_2d<f32>;
@group(0) @binding(5) var<storage, read_write> o: O;
@group(0) @binding(5) var<storage, read_write> o_1: O;
@group(0) @binding(5) var<storage, read_write> o_2: O;
@group(0) @binding(500) var ramp_sampler: sampler;
@group(0) @binding(500) var colours_sampler: sampler;

@compute @workgroup_size(1)
fn a() {
  o.o = textureSampleLevel(ramp, ramp_sampler, vec2f(o.o.x, 0.5f), 0f);
}

@compute @workgroup_size(1)
fn b() {
  o_1.o = textureSampleLevel(colours, colours_sampler, o_1.o.xy, 0f);
}

@compute @workgroup_size(1)
fn c() {
  o_2.o = textureLoad(heights, vec2i(1i), 0i);
}
