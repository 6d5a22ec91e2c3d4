// An exit stops at its own construct, though what follows leads further. Its flag must not be seen in a later turn.
// run: same
#version 450
layout(binding = 0) buffer Data { uint sum; };
void main() {
  uint n = 0u;
  for (uint i = 0u; i < 4u; i++) {
    switch (i / 8u) {
      case 1u: break;
      default:
        switch (0) {
          default:
            if (i > 8u) { if (i > 9u) break; n += 1000u; }
            if (i == 0u) {
              switch (0) { default: if (i < 5u) { if (i < 6u) break; n += 2000u; } n += 3000u; }
              continue;
            }
            n += 10u;
        }
        n += 1u;
    }
  }
  sum = n;
}
