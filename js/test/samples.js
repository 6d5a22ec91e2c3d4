// Prints real results as TypeScript, so that the compiler finds any field that types.d.ts lacks or has too many.

import { TranslationError, translate } from "spv2wgsl";
import { shader, wideConstants } from "./shaders.js";

console.log('import type { Diagnostic, Translation } from "spv2wgsl";');
for (const name of ["tint.comp", "quad.vert", "quad.frag"]) {
  for (const pushConstants of /** @type {const} */ (["uniform", "immediate"])) {
    console.log(`(${JSON.stringify(translate(shader(name), { pushConstants }))}) satisfies Translation;`);
  }
}
console.log(`(${JSON.stringify(translate(wideConstants()))}) satisfies Translation;`);
try {
  translate(new Uint8Array());
} catch (error) {
  if (!(error instanceof TranslationError)) throw error;
  console.log(`(${JSON.stringify(error.diagnostics)}) satisfies Diagnostic[];`);
}
