// Holds the open shaders, and shows the chosen one again whenever it, an option or the view changes.

import { showBindings } from "./bindings.js";
import { showCode } from "./code.js";
import { offerCopy } from "./copy.js";
import { button, byId, element } from "./dom.js";
import { readDrop, readExamples, readFiles } from "./files.js";
import { without } from "./options.js";
import { findPairs } from "./pairs.js";
import { showProblem } from "./problems.js";
import { Settings } from "./settings.js";
import { explain, idleOptions, inspect, irText, translate } from "./translator.js";

/** @import { Source } from "./files.js" */
/** @import { Json } from "./options.js" */
/** @import { Pair } from "./pairs.js" */
/** @import { Shader } from "./translator.js" */

const picker = /** @type {HTMLInputElement} */ (byId("file"));
const chooser = /** @type {HTMLSelectElement} */ (byId("shader"));
const pairing = /** @type {HTMLInputElement} */ (byId("pair"));
const views = /** @type {HTMLFormElement} */ (byId("views"));
const [output, notices] = [byId("output"), byId("notices")];
const settings = new Settings(update);

/** @type {Shader[]} */
let shaders = [];
/** @type {Pair[]} */
let pairs = [];
/** Each counts up, so that slow work can tell that it has been overtaken. */
let [openings, updates] = [0, 0];

/** The chosen shader, its pair if it has one, and the stages that are translated together. */
function chosen() {
  const shader = shaders[chooser.selectedIndex];
  const pair = pairs.find((stages) => stages.includes(shader));
  return { shader, pair, stages: pair && pairing.checked ? pair : [shader] };
}

/** @param {Shader[]} stages */
const entryPointNames = (stages) => [...new Set(stages.flatMap(({ entryPoints }) => entryPoints.map(({ name }) => name)))];

function update() {
  if (shaders.length === 0) return;
  const { shader, stages } = chosen();
  const view = new FormData(views).get("view");
  const fixer = { entryPoints: entryPointNames(stages), apply: (/** @type {Json} */ fix) => settings.apply(fix) };
  /** @type {Json} */
  let options = {};
  try {
    options = settings.options;
    // The IR as parsed is there even when a pass refuses the module.
    if (view === "parsed" || view === "lowered") return show([showCode(irText(shader, options, view))], "code");
    const { wgsl, reflection } = translate(stages, options)[stages.indexOf(shader)];
    if (view === "bindings") show(showBindings(reflection, fixer), "words");
    else show([showCode(view === "wgsl" ? wgsl : JSON.stringify(reflection, null, 2))], "code");
    pointOutIdleOptions(stages, options);
  } catch (error) {
    show(explain(error, stages, options).map((problem) => showProblem(problem, fixer)), "error");
  }
}

/**
 * @param {HTMLElement[]} nodes
 * @param {"code" | "words" | "error"} kind
 */
function show(nodes, kind) {
  updates += 1;
  notices.replaceChildren();
  output.replaceChildren(element("div", nodes));
  // After a change of options, the reader stays where they were, unless that is now something else.
  if (output.className !== kind || kind === "error") output.scrollTo(0, 0);
  output.className = kind;
  offerCopy(kind === "code" ? nodes[0] : null);
}

/**
 * Each option takes a translation, so the page gets a turn between them.
 * @param {Shader[]} stages
 * @param {Json} options
 */
async function pointOutIdleOptions(stages, options) {
  const started = updates;
  const isOvertaken = () => new Promise((resolve) => setTimeout(() => resolve(updates !== started)));
  if (await isOvertaken()) return;
  for (const path of idleOptions(stages, options)) {
    if (path) {
      const remove = button("Remove", () => settings.replace(without(options, path)));
      const what = stages.length > 1 ? "pair" : "shader";
      notices.append(element("p", [element("code", [path.join(" › ")]), ` changes nothing in this ${what}. `, remove]));
    }
    if (await isOvertaken()) return;
  }
}

function showChosen() {
  const { shader, pair, stages } = chosen();
  byId("pairing").hidden = !pair;
  byId("partner").textContent = pair?.find((stage) => stage !== shader)?.name ?? "";
  settings.offerEntryPoints(entryPointNames(stages));
  showFromTop();
}

function showFromTop() {
  update();
  output.scrollTo(0, 0);
}

/** @param {Promise<Source[]>} reading */
async function open(reading) {
  const started = ++openings;
  try {
    const sources = await reading;
    if (sources.length === 0 || started !== openings) return;
    // Someone who drops a shader again, after compiling it anew, stays on it.
    const previous = shaders[chooser.selectedIndex]?.name;
    shaders = sources.map(inspect);
    pairs = findPairs(shaders);
    chooser.replaceChildren(...shaders.map(({ name }) => new Option(name, name, false, name === previous)));
    byId("status").textContent = `${shaders.length === 1 ? "1 file is" : `${shaders.length} files are`} open`;
    document.body.classList.add("open");
    showChosen();
  } catch (error) {
    if (started === openings) show(explain(error, [], {}).map((problem) => showProblem(problem, { entryPoints: [], apply() {} })), "error");
  }
}

views.addEventListener("input", showFromTop);
chooser.addEventListener("input", showChosen);
pairing.addEventListener("input", showChosen);
picker.addEventListener("change", () => {
  open(readFiles(picker.files ?? []));
  // Otherwise choosing the same file again would be no change.
  picker.value = "";
});
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, () => document.body.classList.toggle("dragging", type === "dragover"));
}
document.addEventListener("drop", ({ dataTransfer }) => dataTransfer && open(readDrop(dataTransfer)));
for (const example of byId("examples").querySelectorAll("button")) {
  example.addEventListener("click", () => open(readExamples(example.value.split(" "))));
}

// On a phone, the options would leave little room for the result.
/** @type {HTMLDetailsElement} */ (byId("settings")).open = !matchMedia("(max-width: 760px)").matches;
for (const control of [picker, ...byId("examples").querySelectorAll("button")]) control.disabled = false;
byId("status").textContent = ".spv files, or a folder";
