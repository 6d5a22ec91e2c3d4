// The form control for a value of any schema.

import { element } from "./dom.js";
import { parse } from "./options.js";

/** @import { Schema } from "./schema.js" */
/** @typedef {{ node: HTMLInputElement | HTMLSelectElement, read(): unknown, show(value: unknown): void }} Input */

/**
 * An empty control reads as null.
 * @param {Schema} schema
 * @param {string | null} empty What an empty control is called, or null if a list has no empty choice.
 * @returns {Input}
 */
export function inputFor(schema, empty) {
  if (schema.type === "boolean") {
    const node = element("input", [], { type: "checkbox" });
    return { node, read: () => node.checked, show: (value) => (node.checked = value === true) };
  }
  const node = schema.type === "keyword" ? select(schema.values, empty) : field(schema.type === "number", empty);
  const isText = schema.type === "keyword" || schema.type === "text";
  return {
    node,
    read: () => (node.value === "" ? null : isText ? node.value : fromText(node.value)),
    show(value) {
      // A value that the list lacks is still shown, since it is in force.
      if (node instanceof HTMLSelectElement && value !== null && ![...node.options].some((each) => each.value === value)) {
        node.append(new Option(String(value)));
      }
      node.value = String(value ?? "");
    },
  };
}

/**
 * @param {[string, string][]} keywords
 * @param {string | null} empty
 */
function select(keywords, empty) {
  const options = keywords.map(([value, doc]) => element("option", [value], { value, title: doc.replaceAll("`", "") }));
  return element("select", [empty !== null && new Option(empty, ""), ...options]);
}

/**
 * @param {boolean} isNumber
 * @param {string | null} empty
 */
const field = (isNumber, empty) =>
  element("input", [], { type: isNumber ? "number" : "text", step: "any", placeholder: empty ?? "" });

/**
 * What is not JSON, such as `0xff`, is a string.
 * @param {string} text
 */
function fromText(text) {
  try {
    return parse(`{ "value": ${text} }`).value;
  } catch {
    return text;
  }
}
