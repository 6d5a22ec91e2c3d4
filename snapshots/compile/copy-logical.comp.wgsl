struct Stride16 {
  @size(16) value: u32,
}

struct Record {
  @size(16) id: u32,
  items: array<Stride16, 3>,
}

struct U {
  src: Record,
}

struct Record_1 {
  id: u32,
  items: array<u32, 3>,
}

struct Io {
  dst: Record_1,
}

struct Record_2 {
  id: u32,
  items: array<u32, 3>,
}

@group(0) @binding(0) var<uniform> u: U;
@group(0) @binding(1) var<storage, read_write> io: Io;

@compute @workgroup_size(1)
fn main() {
  var t = Record_2(u.src.id, array(u.src.items[0].value, u.src.items[1].value, u.src.items[2].value));
  t.id += 100u;
  let items = t.items;
  io.dst = Record_1(t.id, array(items[0], items[1], items[2]));
}
