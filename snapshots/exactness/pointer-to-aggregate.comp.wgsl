struct Tally {
  counts: array<u32, 4>,
  range: vec2f,
}

struct Data {
  stored: Tally,
  which: u32,
}

struct Tally_1 {
  counts: array<u32, 4>,
  range: vec2f,
}

@group(0) @binding(0) var<storage, read_write> data: Data;

fn bump(tally: ptr<function, Tally_1>) {
  let value = data.which & 3u;
  (*tally).counts[value]++;
  (*tally).range.y += (*tally).range.x;
}

@compute @workgroup_size(1)
fn main() {
  let stored = data.stored;
  let counts = stored.counts;
  var tally: Tally_1;
  tally.counts[0] = counts[0];
  tally.counts[1] = counts[1];
  tally.counts[2] = counts[2];
  tally.counts[3] = counts[3];
  tally.range = stored.range;
  bump(&tally);
  bump(&tally);
  let counts_1 = tally.counts;
  data.stored.counts[0] = counts_1[0];
  data.stored.counts[1] = counts_1[1];
  data.stored.counts[2] = counts_1[2];
  data.stored.counts[3] = counts_1[3];
  data.stored.range = tally.range;
}
