// Finds the vertex and fragment shaders that belong together.

/** @import { Shader } from "./translator.js" */
/** @typedef {[vertex: Shader, fragment: Shader]} Pair */

const STAGE_IN_NAME = /(?<![a-z])(vert(ex)?|frag(ment)?|pixel|[vfp]sh?)(?![a-z])/g;

/**
 * The only vertex and the only fragment shader are a pair. Among more, those whose names differ only in the stage are.
 * @param {Shader[]} shaders
 * @returns {Pair[]}
 */
export function findPairs(shaders) {
  const whole = onlyPair(shaders);
  if (whole.length > 0) return whole;
  /** @type {Map<string, Shader[]>} */
  const families = new Map();
  for (const shader of shaders) {
    const stem = shader.name.toLowerCase().replace(/\.spv(asm)?$/, "").replace(STAGE_IN_NAME, "");
    families.set(stem, [...(families.get(stem) ?? []), shader]);
  }
  return [...families.values()].flatMap(onlyPair);
}

/**
 * @param {Shader[]} shaders
 * @returns {Pair[]}
 */
function onlyPair(shaders) {
  const [vertex, fragment] = ["vertex", "fragment"].map((wanted) =>
    shaders.filter(({ entryPoints }) => entryPoints.length > 0 && entryPoints.every(({ stage }) => stage === wanted)),
  );
  return vertex.length === 1 && fragment.length === 1 ? [[vertex[0], fragment[0]]] : [];
}
