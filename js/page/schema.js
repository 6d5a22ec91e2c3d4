// What the page knows of each option. `option-schema.js` is generated, so a new option gets its control by itself.

import fields from "./option-schema.js";

/**
 * @typedef {{ type: "boolean" | "number" | "text" | "json" }
 *   | { type: "keyword", values: [keyword: string, doc: string][] }
 *   | { type: "list" | "map", item: Schema }
 *   | { type: "object", fields: Field[] }} Schema
 */
/** @typedef {{ name: string, doc: string, nullable: boolean, schema: Schema }} Field */

export { fields };
