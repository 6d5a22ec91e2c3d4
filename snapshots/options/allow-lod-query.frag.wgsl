@group(0) @binding(0) var sky: texture_cube<f32>;

@fragment
fn main(@builtin(position) gl_FragCoord: vec4f) -> @location(0) vec4f {
  let product = vec3f(gl_FragCoord.xy / 32f - 0.4f, 0.5f) * vec3f(1f, 0.125f, 1f);
  let vector = dpdx(product);
  let vector_1 = dpdy(product);
  let base_size = vec2f(textureDimensions(sky));
  let reach = abs(product);
  let axis = select(u32(reach.y >= reach.x), 2u, reach.z >= max(reach.x, reach.y));
  let major = product[axis];
  let footprint = max(
    length((vector - product * (vector[axis] / major)) * (base_size.x / (major * 2f))),
    length((vector_1 - product * (vector_1[axis] / major)) * (base_size.x / (major * 2f)))
  );
  let lod = log2(max(footprint, 1e-10f));
  let value = min(max(lod, 0f), f32(textureNumLevels(sky) - 1u));
  return vec4f(value, lod, value, lod);
}
