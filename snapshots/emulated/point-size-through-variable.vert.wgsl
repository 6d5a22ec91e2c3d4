struct Result {
  position: vec4f,
  size: f32,
}

var<private> size: f32;

fn shade() {
  size = 1f;
}

@vertex
fn main(@location(0) position: vec4f) -> @builtin(position) vec4f {
  shade();
  let r = Result(position, size);
  return r.position;
}
