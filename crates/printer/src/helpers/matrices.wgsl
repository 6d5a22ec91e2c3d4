// One inverse for each size of matrix.

fn #inverse(m: mat2x2$S) -> $T {
  return $T(m[1].y, -m[0].y, -m[1].x, m[0].x) * (1 / determinant(m));
}

fn #inverse(m: mat3x3$S) -> $T {
  let first = cross(m[1], m[2]);
  return transpose($T(first, cross(m[2], m[0]), cross(m[0], m[1]))) * (1 / dot(first, m[0]));
}

// The cofactors, as cross products of the columns' upper three lanes.
fn #inverse(m: mat4x4$S) -> $T {
  let s = cross(m[0].xyz, m[1].xyz);
  let t = cross(m[2].xyz, m[3].xyz);
  let u = m[0].xyz * m[1].w - m[1].xyz * m[0].w;
  let v = m[2].xyz * m[3].w - m[3].xyz * m[2].w;
  let rows = $T(
    vec4(cross(m[1].xyz, v) + t * m[1].w, -dot(m[1].xyz, t)),
    vec4(cross(v, m[0].xyz) - t * m[0].w, dot(m[0].xyz, t)),
    vec4(cross(m[3].xyz, u) + s * m[3].w, -dot(m[3].xyz, s)),
    vec4(cross(u, m[2].xyz) - s * m[2].w, dot(m[2].xyz, s)),
  );
  return transpose(rows) * (1 / (dot(s, v) + dot(t, u)));
}
