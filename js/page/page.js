// Translates the dropped file again whenever an option or the view changes.

import { TranslationError, run, translate } from "../src/api.js";
import { fetchAndStart } from "../src/instance.js";
import * as render from "./render.js";

/** @import { Options } from "../src/types.js" */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const picker = /** @type {HTMLInputElement} */ (byId("file"));
const optionsForm = /** @type {HTMLFormElement} */ (byId("options"));
const viewsForm = /** @type {HTMLFormElement} */ (byId("views"));
const copyButton = /** @type {HTMLButtonElement} */ (byId("copy"));

/** @type {ArrayBuffer | undefined} */
let spirv;
let textToCopy = "";

/** @returns {Options} */
function readOptions() {
  const form = new FormData(optionsForm);
  const { more, entryPoint, ...choices } = Object.fromEntries(form);
  const switches = { flipY: form.has("flipY"), minify: form.has("minify"), allow: form.getAll("allow") };
  return { ...choices, ...switches, entryPoint: entryPoint || null, ...JSON.parse(String(more).trim() || "{}") };
}

/**
 * @param {ArrayBuffer} spirv
 * @returns {{ text: string, nodes: Node[] }}
 */
function view(spirv) {
  const [name, options] = [new FormData(viewsForm).get("view"), readOptions()];
  const asCode = (/** @type {string} */ text) => ({ text, nodes: render.code(text) });
  // The IR as parsed is there even when a pass refuses the module.
  if (name === "parsed" || name === "lowered") return asCode(run(`${name}_ir`, options, spirv));

  const { wgsl, reflection } = translate(spirv, options);
  if (!options.entryPoint) listEntryPoints(reflection.entryPoints.map((entry) => entry.sourceName));
  if (name === "wgsl") return asCode(wgsl);
  if (name === "reflection") return asCode(JSON.stringify(reflection, null, 2));
  return { text: JSON.stringify(reflection.bindings, null, 2), nodes: render.bindings(reflection) };
}

/** @param {string[]} names */
function listEntryPoints(names) {
  byId("entry-points").replaceChildren(...[...new Set(names)].map((name) => new Option(name, name)));
}

/** @param {unknown} error */
function failure(error) {
  const message = error instanceof SyntaxError ? `the options are not JSON: ${error.message}` : String(error);
  const diagnostics = error instanceof TranslationError ? error.diagnostics : [{ message }];
  return { text: message, nodes: diagnostics.map(render.problem) };
}

/** @param {{ text: string, nodes: Node[] }} result */
function show({ text, nodes }) {
  textToCopy = text;
  byId("output").replaceChildren(...nodes);
  Object.assign(copyButton, { disabled: false, textContent: "Copy" });
}

function update() {
  try {
    if (spirv) show(view(spirv));
  } catch (error) {
    show(failure(error));
  }
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  spirv = await file.arrayBuffer().catch((error) => void show(failure(error)));
  byId("name").textContent = file.name;
  byId("status").textContent = `${file.size.toLocaleString("en")} bytes; drop or choose another`;
  // Otherwise choosing the same file again, after compiling it anew, would be no change.
  picker.value = "";
  listEntryPoints([]);
  update();
}

// This build of the package's module can also print the IR.
await fetchAndStart(new URL("./spv2wgsl.wasm", import.meta.url)).catch((error) => {
  show(failure(error));
  throw error;
});

optionsForm.addEventListener("input", update);
optionsForm.addEventListener("submit", (event) => event.preventDefault());
viewsForm.addEventListener("input", update);
picker.addEventListener("change", () => open(picker.files?.[0]));
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    event.preventDefault();
    document.body.classList.toggle("dragging", type === "dragover");
  });
}
document.addEventListener("drop", (event) => open(event.dataTransfer?.files[0]));
copyButton.addEventListener("click", async () => {
  copyButton.textContent = await navigator.clipboard.writeText(textToCopy).then(
    () => "Copied",
    () => "Not allowed",
  );
});

picker.disabled = false;
byId("status").textContent = "or click to choose one";
