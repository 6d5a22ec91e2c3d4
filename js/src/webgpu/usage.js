// The flags of `GPUBufferUsage`, which is no global in Node.js.

export const COPY_SRC = 0x04;
export const COPY_DST = 0x08;
export const UNIFORM = 0x40;
export const STORAGE = 0x80;
