struct Data {
  d: array<u32>,
}

@group(0) @binding(0) var<storage, read_write> data: Data;

fn bump(value: ptr<function, u32>, by: u32) {
  *value += by;
}

fn both(first: ptr<function, u32>, second: ptr<function, u32>) {
  *first += 1u;
  *second *= 2u;
}

fn fill(value: ptr<function, u32>) {
  *value = data.d[1];
}

fn maybe(value: ptr<function, u32>, turn: u32) {
  if turn == 0u {
    *value = 7u;
  }
}

@compute @workgroup_size(1)
fn main() {
  var plain = data.d[0];
  var twice = data.d[2];
  var moved = data.d[3];
  bump(&plain, 3u);
  var second = twice;
  both(&twice, &second);
  twice = second;
  var fresh: u32;
  fill(&fresh);
  let moved_1 = moved;
  moved = moved_1 + 1u;
  bump(&moved, moved_1);
  var value: u32;
  for (var turn = 0u; turn < 2u; turn++) {
    var stale = 100u;
    maybe(&value, turn);
    stale = value;
    data.d[8u + turn] = stale;
  }
  data.d[4] = plain;
  data.d[5] = twice;
  data.d[6] = fresh;
  data.d[7] = moved;
}
