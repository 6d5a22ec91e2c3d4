enable wgpu_int16;

struct Data {
  padding: u16,
  bias: i16,
  tight: array<array<i16, 3>, 4>,
  results: array<u16>,
}

@group(0) @binding(0) var<uniform> settings: array<vec4u, 1>;
@group(0) @binding(1) var<storage, read_write> data: Data;
var<workgroup> staged: array<vec2<u16>, 4>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let i = u16(gl_LocalInvocationIndex);
  let value = u32(i);
  staged[value] = vec2<u16>(vec2u(settings[0].y & 65535u, (settings[0].y >> 16u) & 65535u))
        * vec2<u16>(vec2<i16>(data.tight[value][0], data.tight[value][1])) + vec2<u16>(i, u16(65000));
  workgroupBarrier();
  let theirs = staged[u32(u16(3u - value))];
  data.tight[value][2] = i16(i32(i16(i32(i16(-i32(data.bias))) * i32(i16(u16(settings[0].x))))) >> 2u);
  data.results[value] = select(
    u16(u32(f32(theirs.y) * 0.5f)), u16(~u32(theirs.x)), u16(u32(theirs.x) + u32(theirs.y)) > u16(60000)
  );
}
