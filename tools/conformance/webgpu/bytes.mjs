// Base 64, in Node.js and in a browser. Node's `Buffer` is many times faster than its `atob`.

/** @import { Bytes } from "./job.js" */

const { Buffer } = globalThis;

/**
 * @param {Bytes} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function decode(text) {
  return Buffer ? Buffer.from(text, "base64") : Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
}

/**
 * @param {Uint8Array} bytes
 * @returns {Bytes}
 */
export function encode(bytes) {
  if (Buffer) return Buffer.from(bytes).toString("base64");
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
