// Members and elements are reached through a pointer without the extension as well.
// run: same
// wgsl: (*tally).counts[
// reflect: "languageFeatures": []
#version 450
struct Tally { uint counts[4]; vec2 range; };
layout(binding = 0) buffer Data { Tally stored; uint which; };
void bump(inout Tally tally) { tally.counts[which & 3u]++; tally.range.y += tally.range.x; }
void main() { Tally tally = stored; bump(tally); bump(tally); stored = tally; }
