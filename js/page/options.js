// Options as plain JSON, and what the page does with them. Nothing here changes its argument.

import { options as known } from "./vocabulary.js";

/** @typedef {Record<string, any>} Json An option file or a fix, which may not be a valid one. */

/** @type {(value: unknown) => value is Json} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * Reads the text of an option file, or throws.
 * @param {string} text
 * @returns {Json}
 */
export function parse(text) {
  /** @type {(key: string, value: unknown, context?: { source?: string }) => unknown} */
  const keepDigits = (_, value, { source = "" } = {}) => (/^-?\d+$/.test(source) && !Number.isSafeInteger(value) ? source : value);
  const options = JSON.parse(text.trim() || "{}", keepDigits);
  if (!isObject(options)) throw new SyntaxError("expected an object");
  return options;
}

/** @param {Json} options */
export const print = (options) => (Object.keys(options).length > 0 ? JSON.stringify(options, null, 2) : "");

/**
 * Sets one option. One at its default is left out, so that the file shows only what was chosen.
 * @param {Json} options
 * @param {string} name
 * @param {unknown} value
 */
export function withOption(options, name, value) {
  const isDefault = JSON.stringify(value) === JSON.stringify(known.find((option) => option.name === name)?.default);
  return isDefault ? without(options, [name]) : { ...options, [name]: value };
}

/**
 * Adds a fix to the options.
 * @param {any} options
 * @param {any} fix
 * @returns {any}
 */
export function merge(options, fix) {
  if (Array.isArray(options) && Array.isArray(fix)) return [...new Set([...options, ...fix])];
  if (!isObject(options) || !isObject(fix)) return fix;
  return { ...options, ...Object.fromEntries(Object.entries(fix).map(([key, value]) => [key, merge(options[key], value)])) };
}

/**
 * Leaves out the entry at `path`, and whatever that leaves empty.
 * @param {any} value
 * @param {string[]} path
 * @returns {any}
 */
export function without(value, [step, ...rest]) {
  if (Array.isArray(value)) return value.filter((item) => item !== step);
  const { [step]: inner, ...others } = value;
  const left = rest.length > 0 ? without(inner, rest) : {};
  return Object.keys(left).length > 0 ? { ...value, [step]: left } : others;
}

/**
 * The path of each thing that was chosen: an option, an entry of a map, or a keyword in a list.
 * @param {Json} options
 * @returns {string[][]}
 */
export function choices(options) {
  return known.flatMap(({ name, schema, default: standard }) => {
    const value = options[name];
    if (value === undefined || JSON.stringify(value) === JSON.stringify(standard)) return [];
    if (schema.type === "map" && isObject(value)) return Object.keys(value).map((key) => [name, key]);
    const isKeywords = Array.isArray(value) && value.every((item) => typeof item === "string");
    return isKeywords ? value.map((item) => [name, item]) : [[name]];
  });
}
