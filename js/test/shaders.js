// The tests run in the repository's root, wherever they have been copied to.

import { readFileSync } from "node:fs";

/** @param {string} name */
export const shader = (name) => readFileSync(`examples/shaders/${name}.spv`);
