struct Scale {
  factor: f32,
}

@group(0) @binding(0) var source: texture_storage_2d<r32float, read_write>;
@group(0) @binding(1) var sink: texture_storage_2d<r32float, write>;
@group(0) @binding(2) var<storage, read_write> scale: Scale;

@compute @workgroup_size(1)
fn main() {
  textureStore(sink, vec2i(1i), textureLoad(source, vec2i(1i, 0i)) * scale.factor);
}
