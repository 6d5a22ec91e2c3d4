var<private> colour: vec4f;

fn halve(argument: vec4f) -> vec4f {
  return argument * 0.5f;
}

@vertex
fn main(@location(0) corner: vec4f) -> @builtin(position) vec4f {
  return halve(corner);
}

fn paint(tint: vec4f) {
  colour = halve(tint);
}

@fragment
fn main_1(@location(1) tint: vec4f) -> @location(0) vec4f {
  paint(tint);
  return colour;
}

@fragment
fn darken(@location(1) tint: vec4f) -> @location(0) vec4f {
  paint(tint);
  colour *= colour;
  return colour;
}
