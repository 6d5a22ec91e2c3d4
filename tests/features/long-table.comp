#version 460
// A constant array longer than one WGSL constructor is looked up, and copied to be changed.
// wgsl: / 1025u
#include "feature.glsl"
layout(local_size_x = 8) in;
#define FOUR(x) x, x, x, x
#define MANY(x) FOUR(FOUR(FOUR(FOUR(FOUR(x)))))
const uint table[2050] = uint[](MANY(1u), MANY(2u), 3u, 4u);
void main() {
  put(table[2049u - ME]);
  put(table[1020u + ME]);
  uint copy[2050] = table;
  copy[2049u - ME] += 10u;
  put(copy[2046]);
  put(copy[2048]);
}
