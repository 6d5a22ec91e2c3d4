// A call hides a constant from WGSL's evaluation at compile time.

fn #runtime(x: $T) -> $T {
  return x;
}
