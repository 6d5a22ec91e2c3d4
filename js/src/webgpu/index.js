// Helpers for a WebGPU host; types.d.ts describes them. They need no WebAssembly.

export { deviceAddress } from "./addresses.js";
export { Binder } from "./binder.js";
export { deviceDescriptor } from "./device.js";
export { writeMembers } from "./members.js";
export { drawPoints, pointQuads } from "./points.js";
export { ImageBuffer } from "./texels.js";
