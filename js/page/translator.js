// The page's build of the WebAssembly module; crates/wasm/src/page.rs has the operations that the package lacks.

import { TranslationError, run } from "../src/api.js";
import { connect } from "../src/instance.js";
import { download } from "./files.js";
import { choices, without } from "./options.js";

/** @import { Diagnostic, Stage, Translation } from "../src/types.js" */
/** @import { Source } from "./files.js" */
/** @import { Json } from "./options.js" */
/** @typedef {Source & { entryPoints: { name: string, stage: Stage | null }[] }} Shader */
/** @typedef {{ file: string, firstLine: number, before: string, marked: string, after: string }} Lines */
/**
 * @typedef {Pick<Diagnostic, "message"> & Partial<Diagnostic>
 *   & { input?: string, location?: { file: string, line: number } | null, lines?: Lines | null }} Problem
 */

const module = await WebAssembly.compile(await download("spv2wgsl.wasm"));
const call = connect(() => module);

/**
 * @param {Source} source
 * @returns {Shader}
 */
export const inspect = (source) => ({ ...source, entryPoints: run(call, "entry_points", {}, source.bytes) });

/**
 * @param {Shader[]} stages One shader, or a pair.
 * @param {Json} options
 * @returns {Translation[]}
 */
export function translate(stages, options) {
  return [run(call, stages.length > 1 ? "translate_pair" : "translate", options, ...stages.map(({ bytes }) => bytes))].flat();
}

/**
 * @param {Shader} shader
 * @param {Json} options
 * @param {"parsed" | "lowered"} point
 * @returns {string}
 */
export const irText = (shader, options, point) => run(call, `${point}_ir`, options, shader.bytes);

/**
 * The reasons for an error, each with its lines if it lies in one of `stages`.
 * @param {unknown} error
 * @param {Shader[]} stages
 * @param {Json} options
 * @returns {Problem[]}
 */
export function explain(error, stages, options) {
  if (!(error instanceof TranslationError)) return [{ message: error instanceof Error ? error.message : String(error) }];
  // A pair's error does not say which module it points into. The one that fails in the same way alone is it.
  const culprit = stages.find((stage) => attempt(() => translate([stage], options)) === error.message);
  const problems = culprit && attempt(() => run(call, "problems", options, culprit.bytes, new TextEncoder().encode(culprit.name)));
  return Array.isArray(problems) && problems.length > 0 ? problems : error.diagnostics;
}

/**
 * The paths of the options without which the translation is the same, one at a time.
 * @param {Shader[]} stages
 * @param {Json} options
 */
export function* idleOptions(stages, options) {
  const outcome = (/** @type {Json} */ options) => JSON.stringify(attempt(() => translate(stages, options)));
  const paths = choices(options);
  const whole = paths.length > 0 && outcome(options);
  for (const path of paths) yield outcome(without(options, path)) === whole ? path : null;
}

/**
 * The result, or else the message of the error.
 * @param {() => unknown} work
 */
function attempt(work) {
  try {
    return work();
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}
