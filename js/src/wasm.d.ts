/** The WebAssembly module. `build.js` writes `wasm.js`. */
export function unpack(): Uint8Array<ArrayBuffer>;
