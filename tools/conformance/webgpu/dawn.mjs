// The worker that runs jobs on Dawn.
// Usage: node dawn.mjs FOLDER_OF_THE_WEBGPU_PACKAGE

import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { serve } from "../../support/webgpu/serve.mjs";
import { executor } from "./executor.mjs";

const dawn = await import(pathToFileURL(join(process.argv[2], "index.js")).href);
Object.assign(globalThis, dawn.globals);
const run = await executor(dawn.create(["backend=vulkan"]));
await serve((line) => run(JSON.parse(line)));
process.exit();
