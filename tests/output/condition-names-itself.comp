// The right side of an `||` may pass the variable that it is assigned to, so the two cannot be one declaration.
// run: same
// wgsl: hit = fetch(&hit);
#version 450
layout(local_size_x=1) in;
layout(binding=0) buffer B { int o[]; };
bool fetch(out bool hit) { hit = o[1] > 0; return o[2] > 0; }
void main() { bool hit; if (o[0] == 12345) hit = true; else hit = fetch(hit); o[3] = int(hit); }
