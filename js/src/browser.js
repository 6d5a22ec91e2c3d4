import { fetchAndStart } from "./instance.js";

await fetchAndStart(new URL("./spv2wgsl.wasm", import.meta.url));

export { TranslationError, translate, translatePair } from "./api.js";
