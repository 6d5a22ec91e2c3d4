enable wgpu_binding_array;

struct Flags {
  raised: atomic<u32>,
  seen: atomic<u32>,
}

@group(4) @binding(0) var<storage, read_write> flags: binding_array<Flags, 2>;

@compute @workgroup_size(1)
fn main() {
  let value = atomicLoad(&flags[0].seen);
  atomicStore(&flags[1].raised, value + 1u);
}
