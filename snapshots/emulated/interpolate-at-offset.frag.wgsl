struct Surface {
  uv: vec2f,
  shade: f32,
}

var<private> inverse_w: vec3f;
var<private> surface_dx: Surface;
var<private> surface_dy: Surface;
var<private> surface: Surface;

fn beside(offset: vec2f) -> vec2f {
  let reach = offset / dot(inverse_w, vec3f(offset, 1f));
  return surface.uv + surface_dx.uv * reach.x + surface_dy.uv * reach.y;
}

@fragment
fn main(
  @location(0) surface_uv: vec2f,
  @location(1) @interpolate(linear) surface_shade: f32,
  @builtin(position) gl_FragCoord: vec4f,
) -> @location(0) vec4f {
  surface = Surface(surface_uv, surface_shade);
  let inverse_w_dx = dpdxFine(gl_FragCoord.w);
  let inverse_w_dy = dpdyFine(gl_FragCoord.w);
  inverse_w = vec3f(inverse_w_dx, inverse_w_dy, gl_FragCoord.w) / gl_FragCoord.w;
  let product = surface.uv * gl_FragCoord.w;
  surface_dx.uv = (dpdxFine(product) - surface.uv * inverse_w_dx) / gl_FragCoord.w;
  surface_dy.uv = (dpdyFine(product) - surface.uv * inverse_w_dy) / gl_FragCoord.w;
  surface_dx.shade = dpdxFine(surface.shade);
  surface_dy.shade = dpdyFine(surface.shade);
  var colour = vec4f(1f);
  if spv_smod_i32(i32(gl_FragCoord.x), 3i) == 0i {
    return colour;
  }
  colour = vec4f(
    beside(vec2f(0.25f, -0.375f)), surface.shade + surface_dx.shade * -0.5f + surface_dy.shade * 0.125f, colour.w
  );
  return colour;
}

fn spv_smod_i32(a: i32, b: i32) -> i32 {
  let rest = a % b;
  return select(rest, rest + b, (rest != i32()) & ((rest ^ b) < i32()));
}
