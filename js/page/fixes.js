// Shows a fix as a form that applies it, with a control for each value that is left open.

import { element } from "./dom.js";
import { inputFor } from "./inputs.js";
import { isObject, merge } from "./options.js";
import { schemaAt } from "./schema.js";

/** @import { Json } from "./options.js" */
/** @typedef {{ entryPoints: string[], apply(fix: Json): void }} Fixer */
/** @typedef {{ path: string[], value: unknown }} Part */

/**
 * @param {string} lead The words before it.
 * @param {Json} fix
 * @param {Fixer} fixer
 */
export function fixForm(lead, fix, { entryPoints, apply }) {
  const rows = partsOf(fix, [], entryPoints).map(({ path, value }) => {
    const name = `${path.join(" › ")} `;
    if (value !== null) return { path, read: () => value, node: element("span", [name, element("code", [spell(value)])]) };
    const schema = schemaAt(path, entryPoints);
    const { node, read } = inputFor(schema, ["object", "list", "map"].includes(schema.type) ? "paste its JSON" : "choose");
    node.required = node.type !== "checkbox";
    return { path, read, node: element("label", [name, node]) };
  });
  const form = element("form", [element("strong", [lead]), ...rows.map(({ node }) => node), element("button", ["Apply"])], { className: "fix" });
  form.onsubmit = (event) => {
    event.preventDefault();
    const nested = rows.map(({ path, read }) => path.reduceRight((inner, key) => ({ [key]: inner }), read()));
    apply(nested.reduce((/** @type {Json} */ whole, part) => merge(whole, part), {}));
  };
  return form;
}

/**
 * The values in a fix. An open one that is a few numbers, such as a group and a binding, becomes one for each. Any
 * other with parts, such as a layout, is given as JSON.
 * @param {unknown} value
 * @param {string[]} path
 * @param {string[]} entryPoints
 * @returns {Part[]}
 */
function partsOf(value, path, entryPoints) {
  const schema = schemaAt(path, entryPoints);
  if (value === null && schema.type === "object" && schema.fields.every((field) => field.schema.type === "number")) {
    value = Object.fromEntries(schema.fields.map(({ name }) => [name, null]));
  }
  if (!isObject(value)) return [{ path, value }];
  return Object.entries(value).flatMap(([key, inner]) => partsOf(inner, [...path, key], entryPoints));
}

/** @param {unknown} value */
const spell = (value) => [value].flat().map((item) => (typeof item === "string" ? item : JSON.stringify(item))).join(", ");
