struct Push {
  model: vec2u,
}

@group(0) @binding(447) var<storage> address_buffer0: array<u32>;
@group(0) @binding(999) var<uniform> push_constants: Push;

@vertex
fn main(@location(0) position: vec4f) -> @builtin(position) vec4f {
  let model = push_constants.model;
  return mat4x4f(
    bitcast<vec4f>(
      vec4u(
        address_buffer0[model.x / 4u],
        address_buffer0[(model.x + 4u) / 4u],
        address_buffer0[(model.x + 8u) / 4u],
        address_buffer0[(model.x + 12u) / 4u]
      )
    ),
    bitcast<vec4f>(
      vec4u(
        address_buffer0[(model.x + 16u) / 4u],
        address_buffer0[(model.x + 20u) / 4u],
        address_buffer0[(model.x + 24u) / 4u],
        address_buffer0[(model.x + 28u) / 4u]
      )
    ),
    bitcast<vec4f>(
      vec4u(
        address_buffer0[(model.x + 32u) / 4u],
        address_buffer0[(model.x + 36u) / 4u],
        address_buffer0[(model.x + 40u) / 4u],
        address_buffer0[(model.x + 44u) / 4u]
      )
    ),
    bitcast<vec4f>(
      vec4u(
        address_buffer0[(model.x + 48u) / 4u],
        address_buffer0[(model.x + 52u) / 4u],
        address_buffer0[(model.x + 56u) / 4u],
        address_buffer0[(model.x + 60u) / 4u]
      )
    )
  ) * position;
}
