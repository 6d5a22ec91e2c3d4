// Shows results. All text goes in as text nodes, so a name from a module is never markup.

/** @import { Diagnostic, LayoutEntry, Reflection } from "../src/types.js" */

/**
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
function element(tag, children, className = "") {
  const node = Object.assign(document.createElement(tag), { className });
  for (const child of children) node.append(child);
  return node;
}

const KEYWORDS =
  "alias|break|case|const|continue|continuing|default|diagnostic|discard|else|enable|fn|for|if|let|loop|override|" +
  "requires|return|struct|switch|var|while";
const TOKEN = new RegExp(String.raw`(@\w+|(?<![\w%.])(?:(?:${KEYWORDS})\b|\d[\w.]*))`);
/** Past this many characters, colours cost more time than they save. */
const MOST_COLOURED = 200_000;

/** @param {string} text */
export function code(text) {
  const kind = (/** @type {string} */ token) => (token[0] === "@" ? "attribute" : /^\d/.test(token) ? "number" : "keyword");
  const parts = text.length > MOST_COLOURED ? [text] : text.split(TOKEN);
  return [element("pre", parts.map((part, index) => (index % 2 ? element("span", [part], kind(part)) : part)))];
}

/** @param {Pick<Diagnostic, "message"> & Partial<Diagnostic>} diagnostic */
export function problem({ kind, message, help, instruction, wordOffset }) {
  const lines = [element("strong", [kind ?? "error"]), element("p", [message])];
  if (instruction) lines.push(element("p", [`${instruction} at word ${wordOffset}`], "detail"));
  if (help) lines.push(element("p", [`Help: ${help}`], "detail"));
  return Object.assign(element("div", lines, "diagnostic"), { role: "alert" });
}

/** @param {Reflection} reflection */
export function bindings(reflection) {
  const row = (/** @type {string} */ tag, /** @type {unknown[]} */ cells) =>
    element("tr", cells.map((cell) => element(tag, [String(cell)])));
  const rows = reflection.bindings.map(({ group, layout, name, sourceName, origin }) => {
    const stages = ["vertex", "fragment", "compute"].filter((_, bit) => layout.visibility & (1 << bit));
    return row("td", [group, layout.binding, name, sourceName ?? "", origin, describe(layout), stages.join(", ")]);
  });
  const heading = row("th", ["Group", "Binding", "WGSL name", "SPIR-V name", "Holds", "Layout", "Stages"]);
  const limits = Object.entries(reflection.limits).map(([name, value]) => `${name} ≥ ${value}`);
  const needs = [...reflection.features, ...limits].join(", ") || "nothing beyond WebGPU's defaults";
  return [element("table", [heading, ...rows]), element("p", [`The device needs ${needs}.`], "detail")];
}

/** @param {LayoutEntry} layout */
function describe({ buffer, sampler, texture, storageTexture: image }) {
  if (buffer) return `${buffer.type} buffer, ≥ ${buffer.minBindingSize} bytes`;
  if (texture) return `${texture.viewDimension} ${texture.multisampled ? "multisampled " : ""}${texture.sampleType} texture`;
  if (image) return `${image.viewDimension} ${image.access} ${image.format} storage texture`;
  return `${sampler?.type} sampler`;
}
