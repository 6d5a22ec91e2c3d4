// Calls the WebAssembly module; crates/wasm is the other side.

/** @typedef {(operation: string, args: Uint8Array[]) => any} Call Runs an exported operation, and parses its reply. */
/**
 * @typedef {Record<string, () => number>
 *   & { memory: WebAssembly.Memory, push_argument(length: number): number }} Exports
 */

/**
 * @param {() => WebAssembly.Module} compile Runs at the first call.
 * @returns {Call}
 */
export function connect(compile) {
  /** @type {WebAssembly.Module | undefined} */
  let module;
  /** @type {WebAssembly.Instance | undefined} */
  let instance;
  return (operation, args) => {
    instance ??= new WebAssembly.Instance((module ??= compile()));
    const wasm = /** @type {Exports} */ (instance.exports);
    // Addresses arrive signed, and a call may grow the memory, which replaces its buffer.
    const view = (/** @type {number} */ address, /** @type {number} */ length) =>
      new Uint8Array(wasm.memory.buffer, address >>> 0, length);
    try {
      for (const bytes of args) view(wasm.push_argument(bytes.length), bytes.length).set(bytes);
      return JSON.parse(new TextDecoder().decode(view(wasm[operation](), wasm.reply_length())));
    } catch (error) {
      // A trap, as when memory runs out, leaves the stack and the heap in no known state.
      instance = undefined;
      throw error;
    }
  };
}
