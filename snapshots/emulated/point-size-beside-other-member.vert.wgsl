struct Result {
  position: vec4f,
  sizes: array<f32, 2>,
}

var<private> position: vec4f;

fn shade() -> Result {
  var result: Result;
  result.position = position;
  result.sizes[0] = position.w;
  result.sizes[1] = 1f;
  return result;
}

@vertex
fn main(@location(0) position_1: vec4f) -> @builtin(position) vec4f {
  position = position_1;
  let result = shade();
  let gl_Position = result.position;
  return gl_Position;
}
