// Calls the WebAssembly module; crates/wasm is the other side.

/** @typedef {"translate" | "translate_pair" | "parsed_ir" | "lowered_ir"} Operation */
/**
 * @typedef {Record<Operation | "reply_length", () => number>
 *   & { memory: WebAssembly.Memory, push_argument(length: number): number }} Exports
 */

/** @type {WebAssembly.Module} */
let module;
/** @type {WebAssembly.Instance} */
let instance;

/** @param {BufferSource} wasm */
export async function start(wasm) {
  ({ module, instance } = await WebAssembly.instantiate(wasm));
}

/** @param {URL} url */
export async function fetchAndStart(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url}: status ${response.status}`);
  await start(await response.arrayBuffer());
}

/**
 * Returns the operation's reply, parsed.
 * @param {Operation} operation
 * @param {Uint8Array[]} args
 */
export function call(operation, args) {
  const wasm = /** @type {Exports} */ (instance.exports);
  // Addresses arrive signed, and a call may grow the memory, which replaces its buffer.
  const view = (/** @type {number} */ address, /** @type {number} */ length) =>
    new Uint8Array(wasm.memory.buffer, address >>> 0, length);
  try {
    for (const bytes of args) view(wasm.push_argument(bytes.length), bytes.length).set(bytes);
    return JSON.parse(new TextDecoder().decode(view(wasm[operation](), wasm.reply_length())));
  } catch (error) {
    // A trap, as when memory runs out, leaves the stack and the heap in no known state.
    instance = new WebAssembly.Instance(module);
    throw error;
  }
}
