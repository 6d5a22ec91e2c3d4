// The Copy button.

import { byId } from "./dom.js";

const copyButton = /** @type {HTMLButtonElement} */ (byId("copy"));

/**
 * Makes the button copy the text of `node`, or with null disables it.
 * @param {HTMLElement | null} node
 */
export function offerCopy(node) {
  Object.assign(copyButton, { disabled: node === null, textContent: "Copy" });
  copyButton.onclick = node && (async () => (copyButton.textContent = await copy(node)));
}

/** @param {HTMLElement} node */
async function copy(node) {
  try {
    await navigator.clipboard.writeText(node.textContent ?? "");
    return "Copied";
  } catch {
    // There is no clipboard over plain HTTP, and the user may deny it.
    getSelection()?.selectAllChildren(node);
    return "Selected: copy it by hand";
  }
}
