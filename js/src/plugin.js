// The plugin for Vite and Rollup.

import { readFile, realpath } from "node:fs/promises";
import { TranslationError, describePipeline, translate, translatePair } from "./index.js";

/** @type {typeof import("./plugin-types.js").default} */
const spv2wgsl = ({ options, pairs = [] } = {}) => ({
  name: "spv2wgsl",
  enforce: "pre",
  async load(id) {
    // An id with a query, such as Vite's `?url`, asks for something else, and one with a NUL is another plugin's.
    if (!/\.spv$/i.test(id) || id.startsWith("\0")) return null;
    const own = await realpath(id);
    const realPairs = await Promise.all(pairs.map((pair) => Promise.all(pair.map((path) => realpath(path)))));
    const [paths = [own], another] = realPairs.filter((pair) => pair.includes(own));
    if (another) return this.error(`${own} is in two pairs, and can be translated only once; give each pair a copy`);
    for (const path of paths) this.addWatchFile(path);
    const [first, second] = await Promise.all(paths.map((path) => readFile(path)));
    const chosen = typeof options === "function" ? options(paths[0]) : options;
    try {
      const stages = second ? translatePair(first, second, chosen) : [translate(first, chosen)];
      return { code: toModule(stages[paths.indexOf(own)]) + pipelineExport(stages), map: { mappings: "" } };
    } catch (error) {
      if (!(error instanceof TranslationError)) throw error;
      const fixes = error.diagnostics.filter(({ fix }) => fix.length > 0);
      const advice = fixes.map(({ fix }) => `\nfix: add to the options ${fix.map((each) => JSON.stringify(each)).join(" or ")}`);
      return this.error(`${paths.join(" and ")}: ${error.message}${advice.join("")}`);
    }
  },
});

/** @param {import("./types.js").Translation} translation */
const toModule = ({ wgsl, reflection }) => `export const wgsl = ${JSON.stringify(wgsl)};
export const reflection = ${JSON.stringify(reflection)};
export default { wgsl, reflection };
`;

/**
 * Entry points that cannot share a layout have no pipeline. Then only a program that imports it fails to build.
 * @param {import("./types.js").Translation[]} stages
 */
function pipelineExport(stages) {
  try {
    return `export const pipeline = ${JSON.stringify(describePipeline(...stages))};\n`;
  } catch (error) {
    if (error instanceof TranslationError) return "";
    throw error;
  }
}

export default spv2wgsl;
