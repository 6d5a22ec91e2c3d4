struct Result {
  position: vec4f,
  sizes: array<f32, 2>,
}

fn shade(position: vec4f) -> Result {
  var result: Result;
  result.position = position;
  result.sizes[0] = position.w;
  result.sizes[1] = 1f;
  return result;
}

@vertex
fn main(@location(0) position: vec4f) -> @builtin(position) vec4f {
  let result = shade(position);
  return result.position;
}
