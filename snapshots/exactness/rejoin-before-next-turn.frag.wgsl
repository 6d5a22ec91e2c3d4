struct Struct {
  m0: i32,
}

@group(0) @binding(0) var texture_0_0: texture_2d<f32>;
@group(0) @binding(500) var sampler_0_0: sampler;
@group(0) @binding(999) var<uniform> push_constants: Struct;

@fragment
fn main(@location(0) location0: vec2f) -> @location(0) vec4f {
  var temp = vec4f(0.25f);
  var i = 0i;
  while i < push_constants.m0 {
    let sum = i + 1i;
    let texel = textureSample(texture_0_0, sampler_0_0, location0 * f32(sum));
    var done = false;
    switch 0 {
      default {
        var temp_1: vec4f;
        switch 0 {
          default {
            if texel.w < 0.5f {
              if !(texel.x < 0.3f) {
                temp_1 = texel * 2f;
                break;
              }
              done = true;
              break;
            } else {
              temp_1 = texel;
            }
          }
        }
        if done {
          break;
        }
        temp += temp_1;
      }
    }
    i = sum;
  }
  return temp;
}
