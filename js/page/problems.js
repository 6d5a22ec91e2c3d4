// Shows why a shader was refused, and what would settle that.

import { element, prose } from "./dom.js";
import { fixForm } from "./fixes.js";

/** @import { Fixer } from "./fixes.js" */
/** @import { Lines, Problem } from "./translator.js" */

/**
 * @param {Problem} problem
 * @param {Fixer} fixer
 */
export function showProblem({ kind, input, message, help, fix = [], location, lines, instruction, wordOffset }, fixer) {
  const place = [location && `${location.file}:${location.line}`, instruction && `${instruction} at word ${wordOffset}`];
  return element(
    "div",
    [
      element("p", [element("strong", [kind ?? "error"]), input && element("span", [` in ${input}`], { className: "detail" })]),
      element("p", prose(message)),
      place.some(Boolean) && element("p", [place.filter(Boolean).join(" · ")], { className: "detail" }),
      lines && excerpt(lines),
      help && element("p", ["Help: ", ...prose(help)]),
      ...fix.map((alternative, index) => fixForm(index === 0 ? "Fix:" : "Or:", alternative, fixer)),
    ],
    { className: "diagnostic", role: "alert" },
  );
}

/** @param {Lines} lines */
function excerpt({ file, firstLine, before, marked, after }) {
  const [above, below] = [before.split("\n"), after.replace(/\n$/, "").split("\n")];
  const focus = [above.pop(), element("mark", [marked]), below.shift()];
  const rows = [...above.map((line) => [line]), focus, ...below.map((line) => [line])];
  const numbered = rows.map((row, index) =>
    element("span", [element("span", [String(firstLine + index)], { className: "line-number" }), ...row, "\n"]),
  );
  return element("pre", numbered, { className: "excerpt", ariaLabel: file, tabIndex: 0 });
}
