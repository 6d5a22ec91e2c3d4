struct Io {
  v: array<u32>,
}

@group(0) @binding(0) var<storage, read_write> io: Io;

@compute @workgroup_size(6)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let k = gl_LocalInvocationIndex;
  var score = 0u;
  switch k {
    case 4u {
      score += 1000u;
    }
    case 0u, 1u, default, 3u {
      if k == 0u || k == 1u {
        score++;
      }
      if k != 3u {
        score += 10u;
      }
      score += 100u;
    }
  }
  io.v[k] = score;
}
