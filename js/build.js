// Builds the WebAssembly module of the package, or with the argument `page`, that of the page.
// Needs Rust 1.96 with its sources, Binaryen's wasm-opt, xz, and `npm ci` in the repository's root.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import { buildSync } from "esbuild";

const TARGET = "wasm32-unknown-unknown";

// Much of the module is the standard library, so that is built for size too, and with a trap for a panic.
// These flags are unstable, hence the fixed version of Rust.
const ENVIRONMENT = {
  RUSTC_BOOTSTRAP: "1",
  RUSTFLAGS: "-Zunstable-options -Cpanic=immediate-abort -Zlocation-detail=none",
};
const SMALL_STD = ["-Zbuild-std=std,panic_abort", "-Zbuild-std-features=optimize_for_size"];

// The skipped passes make the module shorter but less repetitive, and so larger once gzipped.
// Ordering by name puts the instances of a generic function side by side.
// Rust puts the stack first and fills it downwards, so the lowest addresses are unused.
const SKIPPED = ["inlining-optimizing", "local-cse", "memory-packing", "merge-locals", "merge-similar-functions", "reorder-functions"];
const PASSES = ["--low-memory-unused", "--flatten", "--rereloop", "-Oz", "-Oz", "--reorder-functions-by-name", "--strip-debug", "--strip-producers"];

/**
 * @param {string} program
 * @param {string[]} args
 */
const run = (program, ...args) => execFileSync(program, args, { stdio: "inherit", env: { ...process.env, ...ENVIRONMENT } });

/**
 * Returns the module, built with these features of its crate.
 * @param {string} features
 */
function compile(features) {
  const crate = ["--locked", "--package=spv2wgsl-wasm", `--features=${features}`];
  run("cargo", "build", "--quiet", ...crate, "--profile=wasm", `--target=${TARGET}`, "--target-dir=../target", ...SMALL_STD);
  const [built, optimized] = ["spv2wgsl_wasm", "optimized"].map((name) => `../target/${TARGET}/wasm/${name}.wasm`);
  run("wasm-opt", built, "-o", optimized, ...SKIPPED.map((pass) => `--skip-pass=${pass}`), ...PASSES);
  return readFileSync(optimized);
}

/**
 * Writes the module as JavaScript. It is compressed first, since gzip does badly on the Base64 of plain bytes, and
 * LZMA saves a fifth over gzip. Browsers can decompress only asynchronously, so the decoder goes in too.
 * @param {Uint8Array} wasm
 */
function embed(wasm) {
  const lzma = ["--format=lzma", "--lzma1=preset=9e,lc=4,pb=0,dict=2MiB"];
  const text = execFileSync("xz", lzma, { input: wasm, maxBuffer: Infinity }).toString("base64");
  const licence = readFileSync("../node_modules/js-lzma/LICENSE.txt", "utf8");
  const contents = `import LZMA from "js-lzma";
    export function unpack() {
      const [text, wasm] = [atob("${text}"), new Uint8Array(${wasm.length})];
      let [read, written] = [0, 0];
      LZMA.decompressFile({ readByte: () => text.charCodeAt(read++) }, { writeByte: (byte) => (wasm[written++] = byte) });
      return wasm;
    }`;
  const banner = { js: `/*! Includes js-lzma.\n\n${licence}\n*/` };
  const stdin = { contents, resolveDir: import.meta.dirname };
  buildSync({ stdin, banner, bundle: true, format: "esm", minify: true, outfile: `${import.meta.dirname}/src/wasm.js` });
}

process.chdir(import.meta.dirname);
if (process.argv[2] === "page") {
  writeFileSync("page/spv2wgsl.wasm", compile("page"));
  cpSync("../examples/shaders", "page/examples", { recursive: true });
} else {
  embed(compile(""));
  for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) cpSync(`../${licence}`, licence);
}
