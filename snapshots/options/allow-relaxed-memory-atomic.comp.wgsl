struct Mail {
  letter: u32,
  flag: atomic<u32>,
}

@group(0) @binding(0) var<storage, read_write> mail: Mail;

@compute @workgroup_size(1)
fn main() {
  mail.letter = 42u;
  atomicStore(&mail.flag, 7u);
}
