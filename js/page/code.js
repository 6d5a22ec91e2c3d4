// Shows WGSL, IR or JSON, coloured, and wrapped under each line's own indentation.

import { element } from "./dom.js";

const KEYWORDS =
  "alias|break|case|const|continue|continuing|default|diagnostic|discard|else|enable|fn|for|if|let|loop|override|" +
  "requires|return|struct|switch|var|while";
const TOKEN = new RegExp(String.raw`(@\w+|(?<![\w%.])(?:(?:${KEYWORDS})\b|\d[\w.]*))`);
/** Past this many characters, an element for each line and token costs more time than it saves. */
const MOST_STYLED = 200_000;

/** @param {string} text */
export function showCode(text) {
  if (text.length > MOST_STYLED) return element("pre", [text], { className: text.trim().includes("\n") ? "" : "wrapped" });
  return element("pre", text.split(/(?<=\n)/).map(line), { className: "wrapped" });
}

/** @param {string} text */
function line(text) {
  const kind = (/** @type {string} */ token) => (token[0] === "@" ? "attribute" : /^\d/.test(token) ? "number" : "keyword");
  const parts = text.split(TOKEN).map((part, index) => (index % 2 ? element("span", [part], { className: kind(part) }) : part));
  const node = element("span", parts, { className: "line" });
  node.style.setProperty("--indent", `${text.search(/[^ ]|$/)}ch`);
  return node;
}
