// The tests run in the repository's root, wherever they have been copied to.

import { readFileSync } from "node:fs";

/** @param {string} name */
export const shader = (name) => readFileSync(`examples/shaders/${name}.spv`);

/** `.ci/embedding` compiles it from `tests/exactness`. */
export const wideConstants = () => readFileSync("target/embedding/wide-constants.spv");

/**
 * `.ci/embedding` compiles these from `tests/host`.
 * @param {string} name
 */
export const hostShader = (name) => readFileSync(`target/embedding/${name}.spv`);
