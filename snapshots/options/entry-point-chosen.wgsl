var<private> tint: vec4f;
var<private> colour: vec4f;

fn halve(argument: vec4f) -> vec4f {
  return argument * 0.5f;
}

fn paint() {
  colour = halve(tint);
}

@fragment
fn darken(@location(1) tint_1: vec4f) -> @location(0) vec4f {
  tint = tint_1;
  paint();
  colour *= colour;
  return colour;
}
