struct Material {
  albedo: i32,
  shadow: i32,
}

struct FragmentOutput {
  @location(0) colour: vec4f,
  @location(1) sizes: vec4i,
}

@group(0) @binding(0) var table_0: texture_2d<f32>;
@group(0) @binding(1) var linear: sampler;
@group(0) @binding(2) var comparing: sampler_comparison;
@group(0) @binding(49) var table_1: texture_2d<f32>;
@group(0) @binding(450) var table_0_depth: texture_depth_2d;
@group(0) @binding(463) var table_1_depth: texture_depth_2d;
@group(0) @binding(999) var<uniform> push_constants: Material;

@fragment
fn main(
  @location(0) uv: vec3f,
  @builtin(position) gl_FragCoord: vec4f,
) -> FragmentOutput {
  var out: FragmentOutput;
  let quotient = gl_FragCoord.xy / vec2f(32f, 24f);
  var temp: vec4f;
  switch u32(push_constants.albedo) {
    case 0u {
      temp = textureSampleLevel(table_0, linear, quotient, 0f);
    }
    default {
      temp = textureSampleLevel(table_1, linear, quotient, 0f);
    }
  }
  out.colour = temp;
  var temp_1: f32;
  switch u32(push_constants.shadow) {
    case 0u {
      temp_1 = textureSampleCompare(table_0_depth, comparing, uv.xy, uv.z);
    }
    default {
      temp_1 = textureSampleCompare(table_1_depth, comparing, uv.xy, uv.z);
    }
  }
  out.colour *= temp_1;
  var temp_2: vec2i;
  switch u32(push_constants.shadow) {
    case 0u {
      temp_2 = vec2i(max(textureDimensions(table_0, 0i), textureDimensions(table_0_depth, 0i)));
    }
    default {
      temp_2 = vec2i(max(textureDimensions(table_1, 0i), textureDimensions(table_1_depth, 0i)));
    }
  }
  var temp_3: vec2i;
  switch u32(push_constants.shadow) {
    case 0u {
      temp_3 = select(
        vec2i(textureDimensions(table_0, 1i)),
        vec2i(textureDimensions(table_0_depth, 1i)),
        any(textureDimensions(table_0_depth) > textureDimensions(table_0))
      );
    }
    default {
      temp_3 = select(
        vec2i(textureDimensions(table_1, 1i)),
        vec2i(textureDimensions(table_1_depth, 1i)),
        any(textureDimensions(table_1_depth) > textureDimensions(table_1))
      );
    }
  }
  var temp_4: i32;
  switch u32(push_constants.albedo) {
    case 0u {
      temp_4 = i32(max(textureNumLevels(table_0), textureNumLevels(table_0_depth)));
    }
    default {
      temp_4 = i32(max(textureNumLevels(table_1), textureNumLevels(table_1_depth)));
    }
  }
  out.sizes = vec4i(temp_2, temp_3.x, temp_4);
  return out;
}
