// Builds small programs around the installed package, as each tool does by default, and runs them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { test } from "node:test";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { rollup } from "rollup";
import { describePipeline, translate, translatePair } from "spv2wgsl";
import spv2wgsl from "spv2wgsl/plugin";
import * as vite from "vite";
import webpack from "webpack";
import { launch, serve } from "./chromium.js";
import { shader } from "./shaders.js";

/** The most that the package may cost a browser, gzipped. */
const MOST_BYTES = 400_000;

const project = join(import.meta.dirname, "..");
const [address, browser] = await Promise.all([serve(project), launch()]);
const tint = shader("tint.comp");
const expected = translate(tint);

const BYTES = `new Uint8Array([${[...tint]}])`;
/** Each program hands its result to `console.log`, as JSON. */
const DIRECT = `import { translate } from "spv2wgsl"; console.log(JSON.stringify(translate(${BYTES})));`;
const WORKER = `import { translate } from "spv2wgsl"; onmessage = ({ data }) => postMessage(translate(data));`;
const USES_WORKER = `const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => console.log(JSON.stringify(data));
  worker.postMessage(${BYTES});`;
const HTML = '<!doctype html><link rel="icon" href="data:,"><script type="module" src="./main.js"></script>';

/**
 * Makes a folder in the project, with these files and an `index.html` that runs `main.js`.
 * @param {string} name
 * @param {Record<string, string | Uint8Array>} files
 */
function program(name, files) {
  const folder = join(project, "programs", name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [file, content] of Object.entries({ "index.html": HTML, ...files })) writeFileSync(join(folder, file), content);
  return folder;
}

/** @param {string} file */
const inNode = (file) => JSON.parse(execFileSync(process.execPath, [file], { encoding: "utf8" }));

/**
 * Runs a copy of `file` alone, where it can find no `node_modules`.
 * @param {import("node:test").TestContext} t
 * @param {string} file
 */
function aloneInNode(t, file) {
  const copy = join(tmpdir(), `spv2wgsl-${process.pid}-${file.split("/").at(-1)}`);
  t.after(() => rmSync(copy));
  cpSync(file, copy);
  return inNode(copy);
}

/** @param {string} url */
async function atAddress(url) {
  const page = await browser.newPage();
  const failure = new Promise((_, reject) => page.on("pageerror", reject));
  const logged = page.waitForEvent("console", (message) => message.type() === "log");
  const [message] = await Promise.race([Promise.all([logged, page.goto(url)]), /** @type {Promise<never>} */ (failure)]);
  const result = JSON.parse(message.text());
  await page.close();
  return result;
}

/** @param {string} folder */
function inBrowser(folder) {
  return atAddress(`${address}${folder.slice(project.length)}/index.html`);
}

/**
 * @param {string} root
 * @param {import("vite").PluginOption[]} plugins
 */
async function viteBuild(root, plugins = []) {
  await vite.build({ root, base: "./", configFile: false, logLevel: "error", plugins });
  return join(root, "dist");
}

/**
 * @param {string} folder
 * @param {"node" | "web"} target
 */
async function webpackBuild(folder, target) {
  const output = { path: join(folder, "dist"), publicPath: "./", filename: target === "node" ? "main.cjs" : "main.js" };
  const compiler = webpack({ mode: "production", context: folder, entry: "./main.js", target, output });
  const stats = await promisify(compiler.run.bind(compiler))();
  assert.deepEqual(stats?.compilation.errors, []);
  cpSync(join(folder, "index.html"), join(output.path, "index.html"));
  return output.path;
}

test("require gives the same package as import", () => {
  const main = `const { translate, TranslationError } = require("spv2wgsl");
    import("spv2wgsl").then((imported) => console.log(JSON.stringify([translate(${BYTES}), imported.TranslationError === TranslationError])));`;
  assert.deepEqual(inNode(join(program("require", { "main.cjs": main }), "main.cjs")), [expected, true]);
});

test("with no bundler, in a page and in a worker that gets a message at once", async () => {
  const byPath = (/** @type {string} */ code) => code.replace('"spv2wgsl"', '"/node_modules/spv2wgsl/src/index.js"');
  assert.deepEqual(await inBrowser(program("plain", { "main.js": byPath(DIRECT) })), expected);
  assert.deepEqual(await inBrowser(program("plain-worker", { "main.js": USES_WORKER, "worker.js": byPath(WORKER) })), expected);
});

test("esbuild, for Node.js in both formats and for browsers", async (t) => {
  const folder = program("esbuild", { "source.js": DIRECT });
  const build = async (/** @type {string} */ name, /** @type {esbuild.BuildOptions} */ options) => {
    await esbuild.build({ entryPoints: [join(folder, "source.js")], bundle: true, outfile: join(folder, name), ...options });
    return join(folder, name);
  };
  assert.deepEqual(aloneInNode(t, await build("main.cjs", { platform: "node" })), expected);
  assert.deepEqual(aloneInNode(t, await build("main.mjs", { platform: "node", format: "esm" })), expected);
  await build("main.js", {});
  assert.deepEqual(await inBrowser(folder), expected);
});

test("webpack, for Node.js and for a worker", async (t) => {
  const forNode = await webpackBuild(program("webpack-node", { "main.js": DIRECT }), "node");
  assert.deepEqual(aloneInNode(t, join(forNode, "main.cjs")), expected);
  const forWeb = await webpackBuild(program("webpack-web", { "main.js": USES_WORKER, "worker.js": WORKER }), "web");
  assert.deepEqual(await inBrowser(forWeb), expected);
});

test("Vite, in a page and in a worker", async () => {
  assert.deepEqual(await inBrowser(await viteBuild(program("vite", { "main.js": DIRECT }))), expected);
  const withWorker = program("vite-worker", { "main.js": USES_WORKER, "worker.js": WORKER });
  assert.deepEqual(await inBrowser(await viteBuild(withWorker)), expected);
});

test("the package is small, and costs nothing where it does not translate", async (t) => {
  const size = async (/** @type {string} */ names) => {
    const stdin = { contents: `export ${names} from "spv2wgsl"`, resolveDir: project };
    const { outputFiles } = await esbuild.build({ stdin, bundle: true, format: "esm", write: false });
    return gzipSync(outputFiles[0].contents, { level: 9 }).length;
  };
  const whole = await size("*");
  t.diagnostic(`A browser loads ${whole} bytes gzipped, of the ${MOST_BYTES} allowed.`);
  assert.ok(whole <= MOST_BYTES);
  assert.ok((await size("{ TranslationError }")) < 2000);
});

const IMPORTS_SHADER = { "main.js": 'import shader from "./tint.spv"; console.log(JSON.stringify(shader));', "tint.spv": tint };

test("the plugin in a Vite build ships no translator", async () => {
  const built = await viteBuild(program("plugin-vite", IMPORTS_SHADER), [spv2wgsl({ options: { minify: true } })]);
  assert.deepEqual(await inBrowser(built), translate(tint, { minify: true }));
  const assets = readdirSync(join(built, "assets")).map((name) => readFileSync(join(built, "assets", name)));
  assert.ok(Buffer.concat(assets).length < 10_000);
});

test("the plugin in Vite's server follows a changed file, and leaves `?url` alone", async (t) => {
  const root = program("plugin-server", IMPORTS_SHADER);
  const server = await vite.createServer({ root, configFile: false, logLevel: "error", plugins: [spv2wgsl()], server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  const url = (await server.listen()).resolvedUrls?.local[0] ?? assert.fail("the server has no address");
  assert.deepEqual(await atAddress(url), expected);
  const changed = new Promise((resolve) => server.watcher.once("change", resolve));
  writeFileSync(join(root, "tint.spv"), shader("quad.frag"));
  await changed;
  assert.deepEqual(await atAddress(url), translate(shader("quad.frag")));
  assert.match((await server.transformRequest("/tint.spv?url"))?.code ?? "", /^export default "/);
});

/**
 * @param {string} folder
 * @param {import("spv2wgsl/plugin").PluginOptions} options
 */
async function rollupBuild(folder, options) {
  const bundle = await rollup({ input: join(folder, "main.js"), plugins: [spv2wgsl(options)] });
  await bundle.write({ file: join(folder, "bundle.mjs") });
  return join(folder, "bundle.mjs");
}

test("the plugin in Rollup matches a pair, and takes options by path", async () => {
  const [vertex, fragment] = [shader("quad.vert"), shader("quad.frag")];
  const main = `import { wgsl, reflection, pipeline } from "./a.vert.spv"; import fragment from "./a.frag.spv"; import tint from "./tint.spv";
    console.log(JSON.stringify([{ wgsl, reflection }, fragment, tint, pipeline]));`;
  const folder = program("plugin-rollup", { "main.js": main, "a.vert.spv": vertex, "a.frag.spv": fragment, "tint.spv": tint });
  /** @type {[string, string]} */
  const pair = [join(folder, "a.vert.spv"), join(folder, "a.frag.spv")];
  const bundle = await rollupBuild(folder, { pairs: [pair], options: (path) => ({ minify: path === pair[0] }) });
  const stages = translatePair(vertex, fragment, { minify: true });
  assert.deepEqual(inNode(bundle), [...stages, expected, describePipeline(...stages)]);
  await assert.rejects(rollupBuild(folder, { pairs: [pair, pair] }), /is in two pairs/);
});

test("the plugin fails the build with the file, the reason and the fix", async () => {
  const building = rollupBuild(program("plugin-refusal", IMPORTS_SHADER), { options: { entryPoint: "mian" } });
  await assert.rejects(building, /tint\.spv: no entry point is named `mian`.*\nfix: add to the options \{"entryPoint":"main"\}/);
});
