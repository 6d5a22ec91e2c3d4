struct Io {
  r: array<i32>,
}

struct Push {
  fallback: i32,
}

@id(1) override FIXED: i32 = 0i;
@id(0) override constant0: u32 = 1u;

@group(0) @binding(0) var<storage, read_write> io: Io;
@group(0) @binding(999) var<uniform> push_constants: Push;

@compute @workgroup_size(constant0)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let IS_FIXED = FIXED != 0i;
  let DERIVED = FIXED * 2i + 1i;
  let i = gl_LocalInvocationIndex;
  io.r[i] = select(push_constants.fallback, DERIVED, IS_FIXED) + i32(i);
}
