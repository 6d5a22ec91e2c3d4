// Makes elements. All text goes in as text nodes, so a name from a module is never markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Child[]} children Those that are not nodes or text are left out.
 * @param {Partial<HTMLElementTagNameMap[NoInfer<Tag>]>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, children = [], properties = {}) {
  const node = document.createElement(tag);
  for (const child of children) if (child) node.append(child);
  return Object.assign(node, properties);
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * A sentence whose parts in backticks are code.
 * @param {string} text
 */
export const prose = (text) => text.split(/`([^`]*)`/).map((part, index) => (index % 2 ? element("code", [part]) : part));

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export const button = (label, onclick) => element("button", [label], { type: "button", onclick });
