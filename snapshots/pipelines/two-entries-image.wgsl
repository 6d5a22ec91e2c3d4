struct B {
  v: vec4f,
}

@group(0) @binding(0) var img: texture_storage_2d<rg16float, write>;
@group(0) @binding(0) var src: texture_storage_2d<rg16float, read>;
@group(0) @binding(1) var<storage, read_write> b: B;

@compute @workgroup_size(1)
fn writer() {
  textureStore(img, vec2i(0i), vec4f(1f));
}

@compute @workgroup_size(1)
fn reader() {
  b.v = textureLoad(src, vec2i(0i));
}
