struct Seeds {
  seeds: array<u32, 64>,
}

struct Results {
  results: array<array<u32, 64>, 32>,
}

@group(0) @binding(0) var<storage> seeds: Seeds;
@group(0) @binding(1) var<storage, read_write> results: Results;
var<private> used: u32;

fn noise(k: u32) -> u32 {
  let x = (seeds.seeds[k & 63u] + 4u * k + 1u) * 0x9e3779b1u;
  return x ^ (x >> 15u);
}

fn pick(x: u32, sum: u32) -> u32 {
  var x_1 = x;
  let x_2 = x_1;
  x_1 = x_2 - 1u;
  var done = false;
  var temp: u32;
  switch 0 {
    default {
      if x_2 == 0u {
        temp = sum;
        done = true;
        break;
      }
      let x_3 = x_1;
      x_1 = x_3 - 1u;
      if x_3 == 0u {
        temp = sum;
        done = true;
        break;
      }
      let x_4 = x_1;
      x_1 = x_4 - 1u;
      if x_4 == 0u {
        temp = sum;
        done = true;
        break;
      }
      let x_5 = x_1;
      x_1 = x_5 - 1u;
      if x_5 == 0u {
        temp = sum;
        done = true;
        break;
      }
      let x_6 = x_1;
      x_1 = x_6 - 1u;
      if x_6 == 0u {
        temp = sum;
        done = true;
        break;
      }
      let x_7 = x_1;
      x_1 = x_7 - 1u;
      if x_7 == 0u {
        temp = sum;
        done = true;
        break;
      }
      let x_8 = x_1;
      x_1 = x_8 - 1u;
      if x_8 == 0u {
        temp = sum;
        done = true;
        break;
      }
      let x_9 = x_1;
      x_1 = x_9 - 1u;
      if x_9 == 0u {
        temp = sum;
        done = true;
        break;
      }
      let x_10 = x_1;
      x_1 = x_10 - 1u;
      if x_10 == 0u {
        temp = sum;
        done = true;
        break;
      }
      let x_11 = x_1;
      x_1 = x_11 - 1u;
      if x_11 == 0u {
        temp = sum;
        done = true;
        break;
      }
      let x_12 = x_1;
      x_1 = x_12 - 1u;
      if x_12 == 0u {
        temp = sum;
        done = true;
        break;
      }
      let x_13 = x_1;
      x_1 = x_13 - 1u;
      if x_13 == 0u {
        temp = sum;
        done = true;
        break;
      }
      let x_14 = x_1;
      x_1 = x_14 - 1u;
      if x_14 == 0u {
        temp = sum;
        done = true;
        break;
      }
      let x_15 = x_1;
      x_1 = x_15 - 1u;
      if x_15 == 0u {
        temp = sum;
        done = true;
        break;
      }
      let x_16 = x_1;
      x_1 = x_16 - 1u;
      if x_16 == 0u {
        temp = sum;
        done = true;
        break;
      }
      let x_17 = x_1;
      x_1 = x_17 - 1u;
      if x_17 == 0u {
        temp = sum;
        done = true;
      }
    }
  }
  if done {
    return temp;
  }
  let x_3 = x_1;
  x_1 = x_3 - 1u;
  var done_1 = false;
  var temp_1: u32;
  switch 0 {
    default {
      if x_3 == 0u {
        temp_1 = sum;
        done_1 = true;
        break;
      }
      let x_4 = x_1;
      x_1 = x_4 - 1u;
      if x_4 == 0u {
        temp_1 = sum;
        done_1 = true;
        break;
      }
      let x_5 = x_1;
      x_1 = x_5 - 1u;
      if x_5 == 0u {
        temp_1 = sum;
        done_1 = true;
        break;
      }
      let x_6 = x_1;
      x_1 = x_6 - 1u;
      if x_6 == 0u {
        temp_1 = sum;
        done_1 = true;
        break;
      }
      let x_7 = x_1;
      x_1 = x_7 - 1u;
      if x_7 == 0u {
        temp_1 = sum;
        done_1 = true;
        break;
      }
      let x_8 = x_1;
      x_1 = x_8 - 1u;
      if x_8 == 0u {
        temp_1 = sum;
        done_1 = true;
        break;
      }
      let x_9 = x_1;
      x_1 = x_9 - 1u;
      if x_9 == 0u {
        temp_1 = sum;
        done_1 = true;
        break;
      }
      let x_10 = x_1;
      x_1 = x_10 - 1u;
      if x_10 == 0u {
        temp_1 = sum;
        done_1 = true;
        break;
      }
      let x_11 = x_1;
      x_1 = x_11 - 1u;
      if x_11 == 0u {
        temp_1 = sum;
        done_1 = true;
        break;
      }
      let x_12 = x_1;
      x_1 = x_12 - 1u;
      if x_12 == 0u {
        temp_1 = sum;
        done_1 = true;
        break;
      }
      let x_13 = x_1;
      x_1 = x_13 - 1u;
      if x_13 == 0u {
        temp_1 = sum;
        done_1 = true;
        break;
      }
      let x_14 = x_1;
      x_1 = x_14 - 1u;
      if x_14 == 0u {
        temp_1 = sum;
        done_1 = true;
        break;
      }
      let x_15 = x_1;
      x_1 = x_15 - 1u;
      if x_15 == 0u {
        temp_1 = sum;
        done_1 = true;
        break;
      }
      let x_16 = x_1;
      x_1 = x_16 - 1u;
      if x_16 == 0u {
        temp_1 = sum;
        done_1 = true;
        break;
      }
      let x_17 = x_1;
      x_1 = x_17 - 1u;
      if x_17 == 0u {
        temp_1 = sum;
        done_1 = true;
        break;
      }
      let x_18 = x_1;
      x_1 = x_18 - 1u;
      if x_18 == 0u {
        temp_1 = sum;
        done_1 = true;
      }
    }
  }
  if done_1 {
    return temp_1;
  }
  let x_4 = x_1;
  x_1 = x_4 - 1u;
  var done_2 = false;
  var temp_2: u32;
  switch 0 {
    default {
      if x_4 == 0u {
        temp_2 = sum;
        done_2 = true;
        break;
      }
      let x_5 = x_1;
      x_1 = x_5 - 1u;
      if x_5 == 0u {
        temp_2 = sum;
        done_2 = true;
        break;
      }
      let x_6 = x_1;
      x_1 = x_6 - 1u;
      if x_6 == 0u {
        temp_2 = sum;
        done_2 = true;
        break;
      }
      let x_7 = x_1;
      x_1 = x_7 - 1u;
      if x_7 == 0u {
        temp_2 = sum;
        done_2 = true;
        break;
      }
      let x_8 = x_1;
      x_1 = x_8 - 1u;
      if x_8 == 0u {
        temp_2 = sum;
        done_2 = true;
        break;
      }
      let x_9 = x_1;
      x_1 = x_9 - 1u;
      if x_9 == 0u {
        temp_2 = sum;
        done_2 = true;
        break;
      }
      let x_10 = x_1;
      x_1 = x_10 - 1u;
      if x_10 == 0u {
        temp_2 = sum;
        done_2 = true;
        break;
      }
      let x_11 = x_1;
      x_1 = x_11 - 1u;
      if x_11 == 0u {
        temp_2 = sum;
        done_2 = true;
        break;
      }
      let x_12 = x_1;
      x_1 = x_12 - 1u;
      if x_12 == 0u {
        temp_2 = sum;
        done_2 = true;
        break;
      }
      let x_13 = x_1;
      x_1 = x_13 - 1u;
      if x_13 == 0u {
        temp_2 = sum;
        done_2 = true;
        break;
      }
      let x_14 = x_1;
      x_1 = x_14 - 1u;
      if x_14 == 0u {
        temp_2 = sum;
        done_2 = true;
        break;
      }
      let x_15 = x_1;
      x_1 = x_15 - 1u;
      if x_15 == 0u {
        temp_2 = sum;
        done_2 = true;
        break;
      }
      let x_16 = x_1;
      x_1 = x_16 - 1u;
      if x_16 == 0u {
        temp_2 = sum;
        done_2 = true;
        break;
      }
      let x_17 = x_1;
      x_1 = x_17 - 1u;
      if x_17 == 0u {
        temp_2 = sum;
        done_2 = true;
        break;
      }
      let x_18 = x_1;
      x_1 = x_18 - 1u;
      if x_18 == 0u {
        temp_2 = sum;
        done_2 = true;
        break;
      }
      let x_19 = x_1;
      x_1 = x_19 - 1u;
      if x_19 == 0u {
        temp_2 = sum;
        done_2 = true;
      }
    }
  }
  if done_2 {
    return temp_2;
  }
  let x_5 = x_1;
  x_1 = x_5 - 1u;
  var done_3 = false;
  var temp_3: u32;
  switch 0 {
    default {
      if x_5 == 0u {
        temp_3 = sum;
        done_3 = true;
        break;
      }
      let x_6 = x_1;
      x_1 = x_6 - 1u;
      if x_6 == 0u {
        temp_3 = sum;
        done_3 = true;
        break;
      }
      let x_7 = x_1;
      x_1 = x_7 - 1u;
      if x_7 == 0u {
        temp_3 = sum;
        done_3 = true;
        break;
      }
      let x_8 = x_1;
      x_1 = x_8 - 1u;
      if x_8 == 0u {
        temp_3 = sum;
        done_3 = true;
        break;
      }
      let x_9 = x_1;
      x_1 = x_9 - 1u;
      if x_9 == 0u {
        temp_3 = sum;
        done_3 = true;
        break;
      }
      let x_10 = x_1;
      x_1 = x_10 - 1u;
      if x_10 == 0u {
        temp_3 = sum;
        done_3 = true;
        break;
      }
      let x_11 = x_1;
      x_1 = x_11 - 1u;
      if x_11 == 0u {
        temp_3 = sum;
        done_3 = true;
        break;
      }
      let x_12 = x_1;
      x_1 = x_12 - 1u;
      if x_12 == 0u {
        temp_3 = sum;
        done_3 = true;
        break;
      }
      let x_13 = x_1;
      x_1 = x_13 - 1u;
      if x_13 == 0u {
        temp_3 = sum;
        done_3 = true;
        break;
      }
      let x_14 = x_1;
      x_1 = x_14 - 1u;
      if x_14 == 0u {
        temp_3 = sum;
        done_3 = true;
        break;
      }
      let x_15 = x_1;
      x_1 = x_15 - 1u;
      if x_15 == 0u {
        temp_3 = sum;
        done_3 = true;
        break;
      }
      let x_16 = x_1;
      x_1 = x_16 - 1u;
      if x_16 == 0u {
        temp_3 = sum;
        done_3 = true;
        break;
      }
      let x_17 = x_1;
      x_1 = x_17 - 1u;
      if x_17 == 0u {
        temp_3 = sum;
        done_3 = true;
        break;
      }
      let x_18 = x_1;
      x_1 = x_18 - 1u;
      if x_18 == 0u {
        temp_3 = sum;
        done_3 = true;
        break;
      }
      let x_19 = x_1;
      x_1 = x_19 - 1u;
      if x_19 == 0u {
        temp_3 = sum;
        done_3 = true;
        break;
      }
      let x_20 = x_1;
      x_1 = x_20 - 1u;
      if x_20 == 0u {
        temp_3 = sum;
        done_3 = true;
      }
    }
  }
  if done_3 {
    return temp_3;
  }
  let x_6 = x_1;
  x_1 = x_6 - 1u;
  var done_4 = false;
  var temp_4: u32;
  switch 0 {
    default {
      if x_6 == 0u {
        temp_4 = sum;
        done_4 = true;
        break;
      }
      let x_7 = x_1;
      x_1 = x_7 - 1u;
      if x_7 == 0u {
        temp_4 = sum;
        done_4 = true;
        break;
      }
      let x_8 = x_1;
      x_1 = x_8 - 1u;
      if x_8 == 0u {
        temp_4 = sum;
        done_4 = true;
        break;
      }
      let x_9 = x_1;
      x_1 = x_9 - 1u;
      if x_9 == 0u {
        temp_4 = sum;
        done_4 = true;
        break;
      }
      let x_10 = x_1;
      x_1 = x_10 - 1u;
      if x_10 == 0u {
        temp_4 = sum;
        done_4 = true;
        break;
      }
      let x_11 = x_1;
      x_1 = x_11 - 1u;
      if x_11 == 0u {
        temp_4 = sum;
        done_4 = true;
        break;
      }
      let x_12 = x_1;
      x_1 = x_12 - 1u;
      if x_12 == 0u {
        temp_4 = sum;
        done_4 = true;
        break;
      }
      let x_13 = x_1;
      x_1 = x_13 - 1u;
      if x_13 == 0u {
        temp_4 = sum;
        done_4 = true;
        break;
      }
      let x_14 = x_1;
      x_1 = x_14 - 1u;
      if x_14 == 0u {
        temp_4 = sum;
        done_4 = true;
        break;
      }
      let x_15 = x_1;
      x_1 = x_15 - 1u;
      if x_15 == 0u {
        temp_4 = sum;
        done_4 = true;
        break;
      }
      let x_16 = x_1;
      x_1 = x_16 - 1u;
      if x_16 == 0u {
        temp_4 = sum;
        done_4 = true;
        break;
      }
      let x_17 = x_1;
      x_1 = x_17 - 1u;
      if x_17 == 0u {
        temp_4 = sum;
        done_4 = true;
        break;
      }
      let x_18 = x_1;
      x_1 = x_18 - 1u;
      if x_18 == 0u {
        temp_4 = sum;
        done_4 = true;
        break;
      }
      let x_19 = x_1;
      x_1 = x_19 - 1u;
      if x_19 == 0u {
        temp_4 = sum;
        done_4 = true;
        break;
      }
      let x_20 = x_1;
      x_1 = x_20 - 1u;
      if x_20 == 0u {
        temp_4 = sum;
        done_4 = true;
        break;
      }
      let x_21 = x_1;
      x_1 = x_21 - 1u;
      if x_21 == 0u {
        temp_4 = sum;
        done_4 = true;
      }
    }
  }
  if done_4 {
    return temp_4;
  }
  let x_7 = x_1;
  x_1 = x_7 - 1u;
  var done_5 = false;
  var temp_5: u32;
  switch 0 {
    default {
      if x_7 == 0u {
        temp_5 = sum;
        done_5 = true;
        break;
      }
      let x_8 = x_1;
      x_1 = x_8 - 1u;
      if x_8 == 0u {
        temp_5 = sum;
        done_5 = true;
        break;
      }
      let x_9 = x_1;
      x_1 = x_9 - 1u;
      if x_9 == 0u {
        temp_5 = sum;
        done_5 = true;
        break;
      }
      let x_10 = x_1;
      x_1 = x_10 - 1u;
      if x_10 == 0u {
        temp_5 = sum;
        done_5 = true;
        break;
      }
      let x_11 = x_1;
      x_1 = x_11 - 1u;
      if x_11 == 0u {
        temp_5 = sum;
        done_5 = true;
        break;
      }
      let x_12 = x_1;
      x_1 = x_12 - 1u;
      if x_12 == 0u {
        temp_5 = sum;
        done_5 = true;
        break;
      }
      let x_13 = x_1;
      x_1 = x_13 - 1u;
      if x_13 == 0u {
        temp_5 = sum;
        done_5 = true;
        break;
      }
      let x_14 = x_1;
      x_1 = x_14 - 1u;
      if x_14 == 0u {
        temp_5 = sum;
        done_5 = true;
        break;
      }
      let x_15 = x_1;
      x_1 = x_15 - 1u;
      if x_15 == 0u {
        temp_5 = sum;
        done_5 = true;
        break;
      }
      let x_16 = x_1;
      x_1 = x_16 - 1u;
      if x_16 == 0u {
        temp_5 = sum;
        done_5 = true;
        break;
      }
      let x_17 = x_1;
      x_1 = x_17 - 1u;
      if x_17 == 0u {
        temp_5 = sum;
        done_5 = true;
        break;
      }
      let x_18 = x_1;
      x_1 = x_18 - 1u;
      if x_18 == 0u {
        temp_5 = sum;
        done_5 = true;
        break;
      }
      let x_19 = x_1;
      x_1 = x_19 - 1u;
      if x_19 == 0u {
        temp_5 = sum;
        done_5 = true;
        break;
      }
      let x_20 = x_1;
      x_1 = x_20 - 1u;
      if x_20 == 0u {
        temp_5 = sum;
        done_5 = true;
        break;
      }
      let x_21 = x_1;
      x_1 = x_21 - 1u;
      if x_21 == 0u {
        temp_5 = sum;
        done_5 = true;
        break;
      }
      let x_22 = x_1;
      x_1 = x_22 - 1u;
      if x_22 == 0u {
        temp_5 = sum;
        done_5 = true;
      }
    }
  }
  if done_5 {
    return temp_5;
  }
  let x_8 = x_1;
  x_1 = x_8 - 1u;
  var done_6 = false;
  var temp_6: u32;
  switch 0 {
    default {
      if x_8 == 0u {
        temp_6 = sum;
        done_6 = true;
        break;
      }
      let x_9 = x_1;
      x_1 = x_9 - 1u;
      if x_9 == 0u {
        temp_6 = sum;
        done_6 = true;
        break;
      }
      let x_10 = x_1;
      x_1 = x_10 - 1u;
      if x_10 == 0u {
        temp_6 = sum;
        done_6 = true;
        break;
      }
      let x_11 = x_1;
      x_1 = x_11 - 1u;
      if x_11 == 0u {
        temp_6 = sum;
        done_6 = true;
        break;
      }
      let x_12 = x_1;
      x_1 = x_12 - 1u;
      if x_12 == 0u {
        temp_6 = sum;
        done_6 = true;
        break;
      }
      let x_13 = x_1;
      x_1 = x_13 - 1u;
      if x_13 == 0u {
        temp_6 = sum;
        done_6 = true;
        break;
      }
      let x_14 = x_1;
      x_1 = x_14 - 1u;
      if x_14 == 0u {
        temp_6 = sum;
        done_6 = true;
        break;
      }
      let x_15 = x_1;
      x_1 = x_15 - 1u;
      if x_15 == 0u {
        temp_6 = sum;
        done_6 = true;
        break;
      }
      let x_16 = x_1;
      x_1 = x_16 - 1u;
      if x_16 == 0u {
        temp_6 = sum;
        done_6 = true;
        break;
      }
      let x_17 = x_1;
      x_1 = x_17 - 1u;
      if x_17 == 0u {
        temp_6 = sum;
        done_6 = true;
        break;
      }
      let x_18 = x_1;
      x_1 = x_18 - 1u;
      if x_18 == 0u {
        temp_6 = sum;
        done_6 = true;
        break;
      }
      let x_19 = x_1;
      x_1 = x_19 - 1u;
      if x_19 == 0u {
        temp_6 = sum;
        done_6 = true;
        break;
      }
      let x_20 = x_1;
      x_1 = x_20 - 1u;
      if x_20 == 0u {
        temp_6 = sum;
        done_6 = true;
        break;
      }
      let x_21 = x_1;
      x_1 = x_21 - 1u;
      if x_21 == 0u {
        temp_6 = sum;
        done_6 = true;
        break;
      }
      let x_22 = x_1;
      x_1 = x_22 - 1u;
      if x_22 == 0u {
        temp_6 = sum;
        done_6 = true;
        break;
      }
      let x_23 = x_1;
      x_1 = x_23 - 1u;
      if x_23 == 0u {
        temp_6 = sum;
        done_6 = true;
      }
    }
  }
  if done_6 {
    return temp_6;
  }
  let x_9 = x_1;
  x_1 = x_9 - 1u;
  var done_7 = false;
  var temp_7: u32;
  switch 0 {
    default {
      if x_9 == 0u {
        temp_7 = sum;
        done_7 = true;
        break;
      }
      let x_10 = x_1;
      x_1 = x_10 - 1u;
      if x_10 == 0u {
        temp_7 = sum;
        done_7 = true;
        break;
      }
      let x_11 = x_1;
      x_1 = x_11 - 1u;
      if x_11 == 0u {
        temp_7 = sum;
        done_7 = true;
        break;
      }
      let x_12 = x_1;
      x_1 = x_12 - 1u;
      if x_12 == 0u {
        temp_7 = sum;
        done_7 = true;
        break;
      }
      let x_13 = x_1;
      x_1 = x_13 - 1u;
      if x_13 == 0u {
        temp_7 = sum;
        done_7 = true;
        break;
      }
      let x_14 = x_1;
      x_1 = x_14 - 1u;
      if x_14 == 0u {
        temp_7 = sum;
        done_7 = true;
        break;
      }
      let x_15 = x_1;
      x_1 = x_15 - 1u;
      if x_15 == 0u {
        temp_7 = sum;
        done_7 = true;
        break;
      }
      let x_16 = x_1;
      x_1 = x_16 - 1u;
      if x_16 == 0u {
        temp_7 = sum;
        done_7 = true;
        break;
      }
      let x_17 = x_1;
      x_1 = x_17 - 1u;
      if x_17 == 0u {
        temp_7 = sum;
        done_7 = true;
        break;
      }
      let x_18 = x_1;
      x_1 = x_18 - 1u;
      if x_18 == 0u {
        temp_7 = sum;
        done_7 = true;
        break;
      }
      let x_19 = x_1;
      x_1 = x_19 - 1u;
      if x_19 == 0u {
        temp_7 = sum;
        done_7 = true;
        break;
      }
      let x_20 = x_1;
      x_1 = x_20 - 1u;
      if x_20 == 0u {
        temp_7 = sum;
        done_7 = true;
        break;
      }
      let x_21 = x_1;
      x_1 = x_21 - 1u;
      if x_21 == 0u {
        temp_7 = sum;
        done_7 = true;
        break;
      }
      let x_22 = x_1;
      x_1 = x_22 - 1u;
      if x_22 == 0u {
        temp_7 = sum;
        done_7 = true;
        break;
      }
      let x_23 = x_1;
      x_1 = x_23 - 1u;
      if x_23 == 0u {
        temp_7 = sum;
        done_7 = true;
        break;
      }
      let x_24 = x_1;
      x_1 = x_24 - 1u;
      if x_24 == 0u {
        temp_7 = sum;
        done_7 = true;
      }
    }
  }
  if done_7 {
    return temp_7;
  }
  let x_10 = x_1;
  x_1 = x_10 - 1u;
  var done_8 = false;
  var temp_8: u32;
  switch 0 {
    default {
      if x_10 == 0u {
        temp_8 = sum;
        done_8 = true;
        break;
      }
      let x_11 = x_1;
      x_1 = x_11 - 1u;
      if x_11 == 0u {
        temp_8 = sum;
        done_8 = true;
        break;
      }
      let x_12 = x_1;
      x_1 = x_12 - 1u;
      if x_12 == 0u {
        temp_8 = sum;
        done_8 = true;
        break;
      }
      let x_13 = x_1;
      x_1 = x_13 - 1u;
      if x_13 == 0u {
        temp_8 = sum;
        done_8 = true;
        break;
      }
      let x_14 = x_1;
      x_1 = x_14 - 1u;
      if x_14 == 0u {
        temp_8 = sum;
        done_8 = true;
        break;
      }
      let x_15 = x_1;
      x_1 = x_15 - 1u;
      if x_15 == 0u {
        temp_8 = sum;
        done_8 = true;
        break;
      }
      let x_16 = x_1;
      x_1 = x_16 - 1u;
      if x_16 == 0u {
        temp_8 = sum;
        done_8 = true;
        break;
      }
      let x_17 = x_1;
      x_1 = x_17 - 1u;
      if x_17 == 0u {
        temp_8 = sum;
        done_8 = true;
        break;
      }
      let x_18 = x_1;
      x_1 = x_18 - 1u;
      if x_18 == 0u {
        temp_8 = sum;
        done_8 = true;
        break;
      }
      let x_19 = x_1;
      x_1 = x_19 - 1u;
      if x_19 == 0u {
        temp_8 = sum;
        done_8 = true;
        break;
      }
      let x_20 = x_1;
      x_1 = x_20 - 1u;
      if x_20 == 0u {
        temp_8 = sum;
        done_8 = true;
        break;
      }
      let x_21 = x_1;
      x_1 = x_21 - 1u;
      if x_21 == 0u {
        temp_8 = sum;
        done_8 = true;
        break;
      }
      let x_22 = x_1;
      x_1 = x_22 - 1u;
      if x_22 == 0u {
        temp_8 = sum;
        done_8 = true;
        break;
      }
      let x_23 = x_1;
      x_1 = x_23 - 1u;
      if x_23 == 0u {
        temp_8 = sum;
        done_8 = true;
        break;
      }
      let x_24 = x_1;
      x_1 = x_24 - 1u;
      if x_24 == 0u {
        temp_8 = sum;
        done_8 = true;
        break;
      }
      let x_25 = x_1;
      x_1 = x_25 - 1u;
      if x_25 == 0u {
        temp_8 = sum;
        done_8 = true;
      }
    }
  }
  if done_8 {
    return temp_8;
  }
  return x_1;
}

fn put(v: u32, gl_LocalInvocationIndex: u32) {
  let used_1 = used;
  used = used_1 + 1u;
  results.results[gl_LocalInvocationIndex][used_1] = v;
}

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  used = 0u;
  put(pick(gl_LocalInvocationIndex * 25u, noise(gl_LocalInvocationIndex)), gl_LocalInvocationIndex);
}
