// The limits follow the default that the reflection gives to constants with one id.
// run: same
// reflect: "maxComputeWorkgroupStorageSize": 24576
#version 450
layout(local_size_x_id=0) in;
layout(constant_id=0) const uint N=256;
shared vec4 s[gl_WorkGroupSize.x*6];
layout(binding=1) buffer O { vec4 o[]; };
void main(){ uint i=gl_LocalInvocationIndex; s[i*6]=vec4(i); barrier(); o[i]=s[(N-1-i)*6]; }
