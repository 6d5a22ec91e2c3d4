struct Struct {
  in_cbuffer: f32,
}

struct type_ubo {
  ubo: Struct,
}

struct Struct_2 {
  in_unnamed: f32,
}

struct Struct_1 {
  m0: Struct_2,
}

struct Struct_3 {
  power: f32,
}

struct Lighting {
  light: Struct_3,
}

struct _MatrixStorage_float3x2_ColMajorstd140 {
  data: array<vec3f, 2>,
}

struct _MatrixStorage_float2x3std140 {
  data: array<vec3f, 2>,
}

struct _Array_std140_matrix_float_2_3_2 {
  data: array<_MatrixStorage_float2x3std140, 2>,
}

struct _Array_std140_vector_float_3_2 {
  data: array<vec3f, 2>,
}

struct Struct_4 {
  by_columns: _MatrixStorage_float3x2_ColMajorstd140,
  by_rows: _Array_std140_matrix_float_2_3_2,
  vectors: _Array_std140_vector_float_3_2,
}

struct Struct_5 {
  _member0: array<f32>,
}

struct Struct_6 {
  in_parameter: f32,
}

struct EntryPointParams_std430 {
  settings: Struct_6,
}

@group(0) @binding(0) var<uniform> ubo: type_ubo;
@group(0) @binding(1) var<uniform> buffer_0_1: Struct_1;
@group(0) @binding(2) var<uniform> light: Lighting;
@group(0) @binding(3) var<uniform> buffer_0_3: Struct_4;
@group(0) @binding(4) var<storage, read_write> values: Struct_5;
@group(0) @binding(999) var<uniform> push_constants: EntryPointParams_std430;

@compute @workgroup_size(1)
fn main() {
  values._member0[0] = ubo.ubo.in_cbuffer + buffer_0_1.m0.in_unnamed + light.light.power + buffer_0_3.by_columns.data[0].x + push_constants.settings.in_parameter;
}
