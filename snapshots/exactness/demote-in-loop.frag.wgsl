struct Weights {
  weights: array<f32, 8>,
}

@group(0) @binding(0) var<storage> weights: Weights;

@fragment
fn main(@builtin(position) gl_FragCoord: vec4f) -> @location(0) vec4f {
  let x = i32(gl_FragCoord.x);
  var colour = vec4f(0f);
  var demoted: bool;
  for (var turn = 0i; turn < 2i; turn++) {
    colour[turn] = dpdxFine(weights.weights[(x + turn) & 7i]);
    if (x & 1i) == 0i {
      demoted = true;
    }
  }
  if demoted {
    discard;
  }
  return colour;
}
