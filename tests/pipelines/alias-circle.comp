// Aliases that lead back to where they start have no binding to share.
// flags: --alias 0:0=0:1 --alias 0:1=0:0+16
// error: the alias of 0:0 leads in a circle
#version 450
layout(binding = 0) buffer First { float first[]; };
layout(binding = 1) buffer Second { float second[]; };
void main() { first[0] = second[1]; }
