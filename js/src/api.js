// Turns JavaScript's values into the module's arguments, and its replies into results and errors.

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

/**
 * @param {import("./instance.js").Call} call
 * @param {string} operation
 * @param {Api.GivenOptions | undefined} given
 * @param {Api.Spirv[]} modules
 */
export function run(call, operation, given, ...modules) {
  /** @type {Api.Options} */
  const options = plain(given ?? {});
  const constants = Object.fromEntries(Object.entries(plain(options.constants ?? {})).map(([id, value]) => [id, spell(value)]));
  const optionFile = new TextEncoder().encode(JSON.stringify({ version: 1, ...options, constants }, (_, value) => plain(value)));
  const { value, error } = call(operation, [optionFile, ...modules.map(bytes)]);
  if (error) throw new TranslationError(error.message, error.diagnostics);
  for (const { reflection } of [value].flat()) refuseRounded(constants, reflection?.overrides ?? []);
  return value;
}

/**
 * `JSON.stringify` would write any `Map` or `Set` as `{}`. The tag also tells those of another realm.
 * @param {any} value
 */
function plain(value) {
  const tag = value?.[Symbol.toStringTag];
  return tag === "Map" ? Object.fromEntries(value) : tag === "Set" ? [...value] : value;
}

/**
 * JSON has no BigInt, and `JSON.stringify` drops the sign of zero. The option file takes both as strings.
 * @param {Api.ConstantValue} value
 */
function spell(value) {
  if (typeof value === "bigint") return String(value);
  return Object.is(value, -0) ? "-0" : value;
}

/**
 * A large number suits a float, so only the reflection can tell that it was meant as an integer.
 * @param {Record<string, Api.ConstantValue>} constants
 * @param {Api.Override[]} overrides
 */
function refuseRounded(constants, overrides) {
  for (const { id, sourceName, scalar, fixed } of overrides) {
    const given = constants[id] ?? constants[sourceName ?? ""];
    if (fixed !== "option" || scalar.startsWith("f") || typeof given !== "number" || Number.isSafeInteger(given)) continue;
    const message = `specialization constant ${id} is an integer, and the number ${given} may have lost its low bits`;
    const help = "pass a BigInt, or the digits in a string";
    throw new TranslationError(`${message}; ${help}`, [
      { kind: "invalid-option", message, help, fix: [{ constants: { [id]: null } }], wordOffset: null, instruction: null },
    ]);
  }
}

/** @param {Api.Spirv} spirv */
function bytes(spirv) {
  if (ArrayBuffer.isView(spirv)) return new Uint8Array(spirv.buffer, spirv.byteOffset, spirv.byteLength);
  if (typeof spirv?.byteLength === "number") return new Uint8Array(spirv);
  throw new TypeError("SPIR-V must be an ArrayBuffer, or a view of one such as a Uint8Array or Uint32Array");
}
