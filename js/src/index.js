// The package; types.d.ts describes it.
//
// The WebAssembly is inside the JavaScript and starts at the first call. So there is no file for a bundler to lose, and
// no top-level `await`, which `require` refuses and which makes a worker miss its first message.

import { run } from "./api.js";
import { connect } from "./instance.js";
import { unpack } from "./wasm.js";

/** @import * as Api from "./types.js" */

const call = /* @__PURE__ */ connect(() => new WebAssembly.Module(unpack()));

/** @type {typeof Api.translate} */
export const translate = (spirv, options) => run(call, "translate", options, spirv);

/** @type {typeof Api.translatePair} */
export const translatePair = (vertex, fragment, options) => run(call, "translate_pair", options, vertex, fragment);

/** @type {typeof Api.describePipeline} */
export function describePipeline(...stages) {
  const texts = stages.flatMap((stage) =>
    "reflection" in stage ? [JSON.stringify(stage.reflection), stage.entryPoint ?? ""] : [JSON.stringify(stage), ""],
  );
  return run(call, "describe_pipeline", undefined, ...texts.map((text) => new TextEncoder().encode(text)));
}

/** @type {typeof Api.deriveLayout} */
export function deriveLayout(modules, options) {
  const named = modules instanceof Map ? [...modules] : Object.entries(modules);
  return run(call, "derive_layout", options, ...named.flatMap(([name, spirv]) => [new TextEncoder().encode(name), spirv]));
}

export { TranslationError } from "./api.js";
