// The package's functions; types.d.ts describes them.

import { call } from "./instance.js";

/** @import * as Api from "./types.js" */

/** @implements {Api.TranslationError} */
export class TranslationError extends Error {
  /**
   * @param {string} message
   * @param {Api.Diagnostic[]} diagnostics
   */
  constructor(message, diagnostics) {
    super(message);
    this.name = "TranslationError";
    this.kind = diagnostics[0].kind;
    this.diagnostics = diagnostics;
  }
}

/** @type {typeof Api.translate} */
export const translate = (spirv, options) => run("translate", options, spirv);

/** @type {typeof Api.translatePair} */
export const translatePair = (vertex, fragment, options) => run("translate_pair", options, vertex, fragment);

/**
 * @param {import("./instance.js").Operation} operation
 * @param {Api.Options | undefined} options
 * @param {Api.Spirv[]} modules
 */
export function run(operation, options, ...modules) {
  const optionFile = new TextEncoder().encode(JSON.stringify({ version: 1, ...options }));
  const { value, error } = call(operation, [optionFile, ...modules.map(bytes)]);
  if (error) throw new TranslationError(error.message, error.diagnostics);
  return value;
}

/** @param {Api.Spirv} spirv */
function bytes(spirv) {
  if (ArrayBuffer.isView(spirv)) return new Uint8Array(spirv.buffer, spirv.byteOffset, spirv.byteLength);
  if (typeof spirv?.byteLength === "number") return new Uint8Array(spirv);
  throw new TypeError("SPIR-V must be an ArrayBuffer, or a view of one such as a Uint8Array or Uint32Array");
}
