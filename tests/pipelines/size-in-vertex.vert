// An image whose size alone is asked for is not writable, so a vertex shader can have it.
// wgsl: texture_storage_2d<rgba32float, read>
#version 450
layout(binding=0) readonly writeonly uniform image2D t;
layout(location=0) in vec4 p;layout(location=0) out vec4 q;
void main(){q=p;gl_Position=p;q.xy+=vec2(imageSize(t));}
