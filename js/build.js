// Builds the WebAssembly module of the package, or with the argument `page`, that of the page.
// Needs Rust 1.96 with its sources, and Binaryen's wasm-opt.

import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import process from "node:process";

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
const SKIPPED = ["inlining-optimizing", "memory-packing", "merge-similar-functions", "reorder-functions"];
const PASSES = ["--flatten", "--rereloop", "-Oz", "-Oz", "--reorder-functions-by-name", "--strip-debug", "--strip-producers"];

/**
 * @param {string} program
 * @param {string[]} args
 */
const run = (program, ...args) => execFileSync(program, args, { stdio: "inherit", env: { ...process.env, ...ENVIRONMENT } });

process.chdir(import.meta.dirname);
const [folder, features] = process.argv[2] === "page" ? ["page", "ir"] : ["src", ""];
const crate = ["--locked", "--package=spv2wgsl-wasm", `--features=${features}`];
run("cargo", "build", "--quiet", ...crate, "--profile=wasm", `--target=${TARGET}`, "--target-dir=../target", ...SMALL_STD);
const built = `../target/${TARGET}/wasm/spv2wgsl_wasm.wasm`;
run("wasm-opt", built, "-o", `${folder}/spv2wgsl.wasm`, ...SKIPPED.map((pass) => `--skip-pass=${pass}`), ...PASSES);
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) copyFileSync(`../${licence}`, licence);
