struct Struct {
  in_cbuffer: f32,
}

struct Struct_1 {
  in_unnamed: f32,
}

struct Struct_2 {
  power: f32,
}

struct Lighting {
  light: Struct_2,
}

struct Struct_3 {
  by_columns: array<vec3f, 2>,
  by_rows: array<array<vec3f, 2>, 2>,
  vectors: array<vec3f, 2>,
}

struct Struct_4 {
  in_parameter: f32,
}

struct EntryPointParams {
  settings: Struct_4,
}

@group(0) @binding(0) var<uniform> ubo: Struct;
@group(0) @binding(1) var<uniform> buffer_0_1: Struct_1;
@group(0) @binding(2) var<uniform> light: Lighting;
@group(0) @binding(3) var<uniform> buffer_0_3: Struct_3;
@group(0) @binding(4) var<storage, read_write> values: array<f32>;
@group(0) @binding(999) var<uniform> push_constants: EntryPointParams;

@compute @workgroup_size(1)
fn main() {
  values[0] = ubo.in_cbuffer + buffer_0_1.in_unnamed + light.light.power + buffer_0_3.by_columns[0].x
      + push_constants.settings.in_parameter;
}
