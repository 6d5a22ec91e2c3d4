struct Data {
  counter: u32,
  result: u32,
}

@group(0) @binding(0) @coherent @volatile var<storage, read_write> data: Data;

@compute @workgroup_size(1)
fn main() {
  let counter = data.counter;
  let counter_1 = data.counter;
  data.result = counter * 3u + counter_1 + 7u;
}
