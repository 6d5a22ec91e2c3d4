// What the page knows of each option. `vocabulary.js` is generated, so a new option gets its control by itself.

import { options } from "./vocabulary.js";

/**
 * @typedef {{ type: "boolean" | "number" | "text" | "json" }
 *   | { type: "keyword", values: [keyword: string, doc: string][] }
 *   | { type: "list", item: Schema }
 *   | { type: "map", item: Schema }
 *   | { type: "object", fields: Field[] }} Schema
 */
/** @typedef {{ name: string, doc: string, schema: Schema }} Field */
/** @typedef {Field & { default: unknown }} Option */

/**
 * The schema of the value at `path` in the options.
 * @param {string[]} path
 * @param {string[]} entryPoints The only names that `entryPoint` can usefully have.
 * @returns {Schema}
 */
export function schemaAt(path, entryPoints) {
  if (path[0] === "entryPoint") return { type: "keyword", values: entryPoints.map((name) => [name, ""]) };
  /** @type {Schema} */
  let schema = { type: "object", fields: options };
  for (const step of path) {
    if (schema.type === "map" || schema.type === "list") schema = schema.item;
    else if (schema.type === "object") schema = schema.fields.find(({ name }) => name === step)?.schema ?? { type: "json" };
  }
  return schema;
}

/**
 * `flipY` as "Flip Y".
 * @param {string} name
 */
export function title(name) {
  const words = name.replace(/[A-Z][a-z]+/g, (word) => ` ${word.toLowerCase()}`).replace(/[A-Z]/g, " $&");
  return words[0].toUpperCase() + words.slice(1);
}
