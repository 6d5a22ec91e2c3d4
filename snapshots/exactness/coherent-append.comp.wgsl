struct List {
  count: atomic<u32>,
  source: array<u32, 8>,
  items: array<u32, 8>,
}

@group(0) @binding(0) var<storage, read_write> list: List;
var<workgroup> first: u32;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  if gl_LocalInvocationIndex == 0u {
    first = atomicAdd(&list.count, 8u);
  }
  workgroupBarrier();
  if first != 0xffffffffu {
    list.items[gl_LocalInvocationIndex] = list.source[7u - gl_LocalInvocationIndex] + first;
  }
}
