import { readFile } from "node:fs/promises";
import { start } from "./instance.js";

await start(new Uint8Array(await readFile(new URL("./spv2wgsl.wasm", import.meta.url))));

export { TranslationError, translate, translatePair } from "./api.js";
