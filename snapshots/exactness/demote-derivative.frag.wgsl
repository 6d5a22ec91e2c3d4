struct B {
  w: array<f32, 4>,
}

@group(0) @binding(0) var<storage> b: B;

@fragment
fn main(@builtin(position) gl_FragCoord: vec4f) -> @location(0) vec4f {
  let x = i32(gl_FragCoord.x);
  var demoted: bool;
  if (x & 1i) == 0i {
    demoted = true;
  }
  let o = vec4f(dpdxFine(b.w[x & 3i]), 0f, 0f, 1f);
  if demoted {
    discard;
  }
  return o;
}
