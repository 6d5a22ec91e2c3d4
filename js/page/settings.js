// The options: one value, which both the controls and the text of the option file show and change.

import { byId, element, prose } from "./dom.js";
import { inputFor } from "./inputs.js";
import { merge, parse, print, withOption } from "./options.js";
import { schemaAt, title } from "./schema.js";
import { options as known } from "./vocabulary.js";

/** @import { Json } from "./options.js" */
/** @import { Option } from "./schema.js" */

export class Settings {
  /** @type {Json} */
  #options = {};
  /** @type {string | null} Why the text is not an option file. */
  #fault = null;
  /** @type {string[]} */
  #entryPoints = [];
  #text = /** @type {HTMLTextAreaElement} */ (byId("option-file"));
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#text.addEventListener("input", () => this.#readText());
    byId("reset").addEventListener("click", () => this.replace({}));
    // A browser restores the text after a reload.
    this.#text.value = "";
    this.#showControls();
  }

  /** Throws while the text is no option file, since then no options are in force. */
  get options() {
    if (this.#fault !== null) throw new Error(`the option file is not valid JSON: ${this.#fault}`);
    return this.#options;
  }

  /** @param {string[]} names */
  offerEntryPoints(names) {
    this.#entryPoints = names;
    this.#showControls();
  }

  /** @param {Json} options */
  replace(options) {
    this.#set(options);
    this.#showControls();
  }

  /** @param {Json} fix */
  apply(fix) {
    let options = this.#options;
    for (const [name, value] of Object.entries(fix)) {
      const isAddedTo = ["list", "map"].includes(schemaAt([name], []).type);
      options = withOption(options, name, isAddedTo ? merge(options[name], value) : value);
    }
    this.replace(options);
  }

  /** @param {Json} options */
  #set(options) {
    [this.#options, this.#fault, this.#text.value] = [options, null, print(options)];
    this.#text.ariaInvalid = "false";
    this.#onChange();
  }

  #readText() {
    try {
      [this.#options, this.#fault] = [parse(this.#text.value), null];
    } catch (error) {
      this.#fault = error instanceof Error ? error.message : String(error);
    }
    this.#text.ariaInvalid = String(this.#fault !== null);
    this.#showControls();
    this.#onChange();
  }

  #showControls() {
    const controls = known.map((option) => this.#control(option)).filter((control) => control !== null);
    const order = ["field", "check", "keywords"];
    byId("controls").replaceChildren(...order.flatMap((kind) => controls.filter(({ className }) => className === kind)));
  }

  /**
   * None for an option with parts, which only the text can hold.
   * @param {Option} option
   */
  #control({ name, doc, default: standard }) {
    const [schema, value] = [schemaAt([name], this.#entryPoints), this.#options[name] ?? standard];
    const change = (/** @type {unknown} */ chosen) => this.#set(withOption(this.#options, name, chosen));
    if (schema.type === "list" && schema.item.type === "keyword") {
      const chosen = () => (Array.isArray(this.#options[name]) ? this.#options[name] : []);
      const boxes = schema.item.values.map(([keyword, meaning]) => {
        const box = element("input", [], { type: "checkbox", checked: chosen().includes(keyword) });
        box.oninput = () => change([...chosen().filter((each) => each !== keyword), ...(box.checked ? [keyword] : [])]);
        return element("label", [box, keyword], { className: "check", title: meaning.replaceAll("`", "") });
      });
      const heading = [element("legend", [title(name)]), element("p", prose(doc), { className: "detail" })];
      return element("fieldset", [...heading, ...boxes], { className: "keywords" });
    }
    if (!["boolean", "number", "text", "keyword"].includes(schema.type)) return null;
    const { node, read, show } = inputFor(schema, standard !== null ? null : name === "entryPoint" ? "all" : "not set");
    show(value);
    node.oninput = () => change(read());
    const [children, className] = schema.type === "boolean" ? [[node, title(name)], "check"] : [[title(name), node], "field"];
    return element("label", children, { className, title: doc.replaceAll("`", "") });
  }
}
