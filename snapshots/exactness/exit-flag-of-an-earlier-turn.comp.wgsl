struct Data {
  sum: u32,
}

@group(0) @binding(0) var<storage, read_write> data: Data;

@compute @workgroup_size(1)
fn main() {
  var n = 0u;
  for (var i = 0u; i < 4u; i++) {
    switch i / 8u {
      case 1u {}
      default {
        var done = false;
        switch 0 {
          default {
            switch 0 {
              default {
                if i > 8u {
                  if i <= 9u {
                    n += 1000u;
                    break;
                  }
                  done = true;
                  break;
                }
              }
            }
            if done {
              break;
            }
            if i == 0u {
              var done_1 = false;
              switch 0 {
                default {
                  switch 0 {
                    default {
                      if i < 5u {
                        if i >= 6u {
                          n += 2000u;
                          break;
                        }
                        done_1 = true;
                        break;
                      }
                    }
                  }
                  if done_1 {
                    break;
                  }
                  n += 3000u;
                }
              }
              continue;
            }
            n += 10u;
          }
        }
        n++;
      }
    }
  }
  data.sum = n;
}
