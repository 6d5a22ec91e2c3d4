// Draws a shadowed scene in two passes on Dawn, and writes it to a PNG file.
// Usage: node main.js OUTPUT.png

import { writeFileSync } from "node:fs";
import process from "node:process";
import { encode } from "fast-png";
import { create, globals } from "webgpu";
import { render } from "./render.js";
import { SIZE } from "./scene.js";

const [output] = process.argv.slice(2);
if (!output) throw new Error("usage: node main.js OUTPUT.png");

// A browser has these already. Dawn stops once `gpu` is collected.
const { gpu } = Object.assign(globalThis, globals, { gpu: create([]) });
const adapter = await gpu.requestAdapter();
if (!adapter) throw new Error("there is no adapter");

writeFileSync(output, encode({ width: SIZE, height: SIZE, data: await render(adapter) }));
// Dawn keeps the event loop alive.
process.exit();
