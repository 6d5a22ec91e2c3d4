enable wgpu_per_vertex;

@fragment
fn main(
  @location(0) @interpolate(per_vertex) colours: array<vec3f, 3>,
  @location(1) @interpolate(per_vertex) bases_0: array<vec2f, 3>,
  @location(2) @interpolate(per_vertex) bases_1: array<vec2f, 3>,
  @location(3) @interpolate(per_vertex) first: array<vec2i, 3>,
  @builtin(barycentric) gl_BaryCoordEXT: vec3f,
) -> @location(0) vec4f {
  let bases = array(mat2x2f(bases_0[0], bases_1[0]), mat2x2f(bases_0[1], bases_1[1]));
  let first_1 = array(first[0].x, first[1].x, first[2].x);
  let second = array(first[0].y, first[1].y, first[2].y);
  var gl_BaryCoordEXT_1 = gl_BaryCoordEXT;
  var colours_1 = colours;
  var colour = vec4f(0f, 0f, 0f, bases[0][1].x - bases[1][0].y + f32(first_1[2]) - f32(second[1]));
  for (var i = 0i; i < 3i; i++) {
    colour = vec4f(colour.xyz + colours_1[i] * gl_BaryCoordEXT_1[i], colour.w);
  }
  return colour;
}
