// Uses the page in Chromium.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { deriveLayout, translate, translatePair } from "spv2wgsl";
import { launch, serve } from "./chromium.js";
import { shader } from "./shaders.js";

/** @import { TestContext } from "node:test" */
/** @import { Page } from "playwright-core" */

const [address, browser] = await Promise.all([serve("js"), launch()]);
const PAGE = `${address}/page/index.html`;
const PHONE = { width: 375, height: 667 };
const DROPPED = resolve("target/embedding/dropped");
const [tint, vertex, fragment] = ["tint.comp", "quad.vert", "quad.frag"].map(shader);
const testInput = (/** @type {string} */ name) => readFileSync(`tests/${name}.spvasm`, "utf8");

// One context, so that the pages share the compiled module.
const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
context.setDefaultTimeout(30_000);

/**
 * Drops files and folders from the disk on the page, as a user does.
 * @param {Page} page
 * @param {Record<string, string | Uint8Array>} files
 */
async function drop(page, files) {
  rmSync(DROPPED, { recursive: true, force: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(DROPPED, name)), { recursive: true });
    writeFileSync(join(DROPPED, name), content);
  }
  const paths = [...new Set(Object.keys(files).map((name) => join(DROPPED, name.split("/")[0])))];
  const shown = await page.locator("#output > *").first().elementHandle();
  const session = await context.newCDPSession(page);
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 400, data: { items: [], files: paths, dragOperationsMask: 1 } });
  }
  await page.waitForFunction((node) => !node?.isConnected, shown);
}

/**
 * Opens the page and drops files on it. The test fails if the page then throws, or asks for anything but an example.
 * @param {TestContext} t
 * @param {Record<string, string | Uint8Array>} files
 */
async function pageWith(t, files, size = { width: 1280, height: 800 }) {
  const page = await context.newPage();
  /** @type {string[]} */
  const surprises = [];
  page.on("pageerror", (error) => surprises.push(error.message));
  page.on("console", (message) => surprises.push(message.text()));
  await page.setViewportSize(size);
  await page.goto(PAGE);
  await page.getByText(".spv files, or a folder").waitFor();
  page.on("request", (request) => request.url().startsWith(`${address}/page/examples/`) || surprises.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(surprises, []);
  });
  if (Object.keys(files).length > 0) await drop(page, files);
  const optionFile = page.getByLabel("Option file");
  return {
    page,
    optionFile,
    options: async () => JSON.parse((await optionFile.inputValue()) || "{}"),
    output: async () => (await page.locator("#output").textContent()) ?? "",
    view: (/** @type {string} */ name) => page.locator("#views").getByText(name).click(),
    names: () => page.locator("#shader option").allTextContents(),
    photograph: (/** @type {string} */ name) => page.screenshot({ path: `target/embedding/page-${name}.png` }),
  };
}

test("shows each view of a dropped file, and copies it", async (t) => {
  const { page, view, output, photograph } = await pageWith(t, { "tint.comp.spv": tint });
  const { wgsl, reflection } = translate(tint);
  assert.equal(await output(), wgsl);
  await photograph("wgsl");
  await page.getByRole("button", { name: "Copy" }).click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), wgsl);

  await view("Reflection");
  assert.deepEqual(JSON.parse(await output()), reflection);
  await view("Parsed IR");
  assert.match(await output(), /spirv\./);
  await view("Lowered IR");
  assert.match(await output(), /textureStore/);
  assert.doesNotMatch(await output(), /spirv\./);
});

test("with no clipboard, Copy selects the text; an error is not offered", async (t) => {
  const { page, optionFile } = await pageWith(t, { "tint.spv": tint });
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.locator("#copy").click();
  await page.getByRole("button", { name: "Selected: copy it by hand" }).waitFor();
  assert.equal((await page.evaluate(() => String(getSelection()))).trim(), translate(tint).wgsl.trim());
  await optionFile.fill('{ "entryPoint": "none" }');
  assert.ok(await page.locator("#copy").isDisabled());
});

test("offers the examples, and takes files from the picker", async (t) => {
  const { page, output, names, photograph } = await pageWith(t, {});
  await photograph("empty");
  await page.getByRole("button", { name: "Compute" }).click();
  await page.getByText("1 file is open").waitFor();
  assert.equal(await output(), translate(tint).wgsl);
  await page.getByRole("button", { name: "Vertex + fragment" }).click();
  await page.getByText("2 files are open").waitFor();
  assert.equal(await output(), translatePair(vertex, fragment)[0].wgsl);
  const picked = ["quad.frag.spv", "quad.vert.spv", "tint.comp.spv"];
  await page.locator("#file").setInputFiles(picked.map((name) => `examples/shaders/${name}`));
  await page.getByText("3 files are open").waitFor();
  assert.deepEqual(await names(), picked);
});

test("matches two files as a pair, and blames the stage at fault", async (t) => {
  const files = { "b.spvasm": testInput("options/pair.frag"), "a.spvasm": testInput("options/pair.vert") };
  const { page, output } = await pageWith(t, files);
  assert.match(await output(), /@fragment/);
  await page.getByLabel("Shader", { exact: true }).selectOption("a.spvasm");
  assert.match(await output(), /@interpolate\(flat\) flattened/);
  await page.getByLabel("Match with b.spvasm").uncheck();
  assert.match(await output(), /@vertex/);
  assert.doesNotMatch(await output(), /@interpolate\(flat\) flattened/);
  await page.getByLabel("Match with b.spvasm").check();

  await drop(page, { ...files, "b.spvasm": testInput("refusals/comparison-level.frag") });
  assert.match(await output(), /unsupported in b\.spvasm/);
  await drop(page, { ...files, "b.spvasm": testInput("options/pair-mismatched.frag") });
  assert.match(await output(), /one stage has floats and the other integers/);
});

test("searches a dropped folder, and pairs its shaders by name", async (t) => {
  const stages = { "in/sky.vert.spv": vertex, "in/sky.frag.spv": fragment, "in/ui/text_vs.spv": vertex, "in/ui/text_ps.spv": fragment };
  const { page, names, output } = await pageWith(t, { ...stages, "in/lone.frag.spv": fragment, "in/notes.txt": "", "in/._sky.vert.spv": "" });
  assert.deepEqual(await names(), [...Object.keys(stages), "in/lone.frag.spv"].sort());
  assert.ok(await page.locator("#pairing").isHidden());
  for (const [name, partner] of [["in/sky.vert.spv", "in/sky.frag.spv"], ["in/ui/text_ps.spv", "in/ui/text_vs.spv"]]) {
    await page.locator("#shader").selectOption(name);
    assert.equal(await page.locator("#partner").textContent(), partner);
  }
  await drop(page, { "empty/notes.txt": "" });
  assert.match(await output(), /the folder empty has no \.spv/);
});

test("the controls and the option file are one state", async (t) => {
  const { page, output, optionFile, options } = await pageWith(t, { "quad.vert.spv": vertex });
  await page.getByLabel("Flip Y").check();
  await page.getByLabel("point-size").check();
  await page.getByLabel("Push constants").selectOption("immediate");
  assert.deepEqual(await options(), { flipY: true, allow: ["point-size"], pushConstants: "immediate" });
  assert.equal(await output(), translate(vertex, await options()).wgsl);

  await optionFile.fill('{ "version": 1, "minify": true, "constants": { "seed": 6364136223846793005 } }');
  const checked = await Promise.all(["Flip Y", "point-size", "Minify"].map((label) => page.getByLabel(label).isChecked()));
  assert.deepEqual(checked, [false, false, true]);
  assert.equal(await output(), translate(vertex, { minify: true }).wgsl);
  await page.getByLabel("Minify").uncheck();
  assert.deepEqual(await options(), { version: 1, constants: { seed: "6364136223846793005" } });

  for (const [text, message] of [["{", /not valid JSON/], ["[]", /expected an object/], ['{ "sampleCount": "4" }', /expected a whole number/]]) {
    await optionFile.fill(String(text));
    assert.match(await output(), RegExp(message));
  }
  await page.getByRole("button", { name: "Reset" }).click();
  assert.equal(await output(), translate(vertex).wgsl);
});

test("points out the options that match nothing", async (t) => {
  const { page, optionFile, options, photograph } = await pageWith(t, { "tint.spv": tint });
  const remap = { "0:1": { group: 1, binding: 0 } };
  await optionFile.fill(JSON.stringify({ minify: false, remap: { ...remap, "3:3": { group: 2, binding: 0 } }, constants: { gian: 1 } }));
  await page.locator("#notices").getByText("remap").waitFor();
  assert.deepEqual(await page.locator("#notices code").allTextContents(), ["constants › gian", "remap › 3:3"]);
  await photograph("notices");
  for (const name of ["gian", "3:3"]) await page.locator("#notices p", { hasText: name }).getByRole("button").click();
  assert.deepEqual(await options(), { minify: false, remap });
});

test("a fix is a control that applies it", async (t) => {
  const { page, output, optionFile, options, photograph } = await pageWith(t, { "a.spvasm": testInput("refusals/point-size.vert") });
  const apply = () => page.getByRole("button", { name: "Apply" }).last().click();
  assert.doesNotMatch(await output(), /--allow/);
  await apply();
  assert.match(await output(), /@vertex/);
  assert.ok(await page.getByLabel("point-size").isChecked());

  await drop(page, { "a.spvasm": testInput("exactness/fragcoord-sample-varying.frag") });
  assert.equal(await page.locator(".fix").count(), 2);
  await apply();
  assert.equal(await page.getByLabel("Sample count").inputValue(), "4");

  await drop(page, { "a.spvasm": testInput("options/count.frag") });
  await apply();
  assert.equal((await options()).resources, undefined, "an open value must be given");
  while (await page.locator(".fix").count()) {
    await page.locator(".fix input").last().fill("4");
    await apply();
  }
  assert.match(await output(), /@fragment/);

  await drop(page, { "tint.spv": tint });
  await optionFile.fill('{ "remap": { "0:1": { "group": 0, "binding": 0 } } }');
  await page.locator(".fix").getByLabel("group").fill("2");
  await page.locator(".fix").getByLabel("binding").fill("5");
  await photograph("fix");
  await apply();
  assert.match(await output(), /@group\(2\) @binding\(5\)/);

  const layout = deriveLayout({ tint });
  await optionFile.fill(JSON.stringify({ layout: deriveLayout({ vertex }) }));
  await page.locator(".fix").getByLabel("layout").last().fill(JSON.stringify(layout));
  await apply();
  assert.deepEqual(await options(), { layout });
  assert.equal(await output(), translate(tint, { layout }).wgsl);
});

test("a refusal shows its source line, and still offers the entry points", async (t) => {
  const source = '%file = OpString "dot.vert"\nOpSource GLSL 450 %file "void main() {\n  gl_PointSize = 4.0;\n}"';
  const assembly = testInput("refusals/point-size.vert").replace(/OpSource .*/, source).replaceAll("OpStore", "OpLine %file 2 0\nOpStore");
  const { page, output } = await pageWith(t, { "dot.spvasm": assembly });
  assert.match(await output(), /dot\.vert:2/);
  assert.equal(await page.locator("mark").textContent(), "gl_PointSize = 4.0;");
  assert.deepEqual(await page.getByLabel("Entry point").locator("option").allTextContents(), ["all", "main"]);
  await drop(page, { "tint.comp": readFileSync("examples/shaders/tint.comp") });
  assert.match(await output(), /not-spirv.*GLSL source.*Help: compile it first/);
});

test("Bindings says what to bind, and what is a guess", async (t) => {
  const { page, view, output, photograph } = await pageWith(t, { "tint.spv": tint });
  await view("Bindings");
  assert.match(await output(), /binding 500.*Bind the sampler that Vulkan has at set 0, binding 0/);
  assert.match(await output(), /binding 999.*holds the push constants.*tint.*vec4<f32>/);
  await photograph("bindings");
  await page.getByLabel("Push constants").selectOption("immediate");
  assert.match(await output(), /Immediates of main.*immediateSize of \d+.*zoom/);

  await drop(page, { "a.spvasm": testInput("exactness/levels-of-1d.frag") });
  assert.match(await output(), /Emulated: .*2D texture/);
  await drop(page, { "a.spvasm": testInput("host/texels.comp") });
  assert.match(await output(), /in place of the r32uint image.*bytes of the r8uint buffer view.*number of texels/);
  await drop(page, { "a.spvasm": testInput("options/format-unknown.comp") });
  const guessed = page.locator(".card", { hasText: "guessed to be rgba32float" }).first();
  await guessed.locator("select").selectOption("rgba16float");
  await guessed.getByRole("button").click();
  assert.match(await output(), /storage texture, rgba16float/);
});

test("the longest names among the options fit their panel, at either size", async (t) => {
  for (const size of [undefined, PHONE]) {
    const { page } = await pageWith(t, { "tint.spv": tint }, size);
    await page.locator("#settings").evaluate((details) => details.setAttribute("open", ""));
    const right = (/** @type {Element[]} */ nodes) => Math.max(...nodes.map((node) => node.getBoundingClientRect().right));
    const [boxes, panel] = await Promise.all([".keywords .check", "aside"].map((selector) => page.locator(selector).evaluateAll(right)));
    assert.ok(0 < boxes && boxes <= Math.min(panel, size?.width ?? Infinity), `${boxes} of ${panel}`);
  }
});

test("on a phone the result is in view, wraps under its indentation, and starts at the top", async (t) => {
  const { page, view, optionFile, photograph } = await pageWith(t, { "tint.spv": tint }, PHONE);
  const top = async (/** @type {string} */ selector) => (await page.locator(selector).boundingBox())?.y ?? assert.fail();
  assert.ok((await top("#output")) < PHONE.height / 2);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  await photograph("phone");
  const starts = await page.locator(".line", { hasText: "textureStore" }).evaluate((line) => {
    const range = document.createRange();
    range.selectNodeContents(line);
    range.setStart(line.firstChild ?? line, line.textContent.search(/\S/));
    const boxes = [...range.getClientRects()].filter(({ width }) => width > 0);
    return [boxes[0].left, Math.min(...boxes.filter(({ top }) => top >= boxes[0].bottom).map(({ left }) => left))];
  });
  assert.ok(starts[0] < starts[1] && starts[1] < PHONE.width, String(starts));

  const scrollDown = async () => assert.ok(await page.locator("#output").evaluate((node) => (node.scrollBy(0, 100), node.scrollTop)));
  const scrolled = () => page.locator("#output").evaluate((node) => node.scrollTop);
  await view("Lowered IR");
  await scrollDown();
  await view("Reflection");
  assert.equal(await scrolled(), 0);
  await scrollDown();
  await drop(page, { "quad.vert.spv": vertex, "quad.frag.spv": fragment });
  assert.equal(await scrolled(), 0);
  await view("Bindings");
  await photograph("phone-bindings");

  await page.getByText("Options", { exact: true }).click();
  await optionFile.fill('{ "entryPoint": "mian" }');
  assert.ok((await top(".diagnostic")) < PHONE.height - 100);
  await photograph("phone-error");
});

test("a failed load says so", async (t) => {
  for (const [url, lost, advice] of [
    [PAGE, "**/spv2wgsl.wasm", /cannot fetch spv2wgsl\.wasm: status 404\. Reload/],
    [PAGE, "**/settings.js", /Reload/],
    [pathToFileURL("js/page/index.html").href, "nothing", /over HTTP/],
  ]) {
    const page = await context.newPage();
    t.after(() => page.close());
    await page.route(String(lost), (route) => route.fulfill({ status: 404 }));
    await page.goto(String(url));
    await page.getByText("The translator did not load.").waitFor();
    assert.match((await page.locator("#hint").textContent()) ?? "", RegExp(advice));
  }
});

test("names from the module stay text", async (t) => {
  const marked = Buffer.from(tint.toString("latin1").replace("picture", "<i>p<b>").replace("main", "<hr>"), "latin1");
  const { page, view, output, names, optionFile } = await pageWith(t, { "<i>.spv": marked });
  const markup = page.locator("i, b, hr");
  assert.deepEqual(await names(), ["<i>.spv"]);
  assert.deepEqual(await page.getByLabel("Entry point").locator("option").allTextContents(), ["all", "<hr>"]);
  for (const name of ["Bindings", "Reflection"]) {
    await view(name);
    assert.match(await output(), /<i>p<b>/);
    assert.equal(await markup.count(), 0);
  }
  await optionFile.fill('{ "remap": { "0:1": { "group": 0, "binding": 0 } } }');
  assert.match(await output(), /binding-collision.*<i>p<b>/);
  assert.equal(await markup.count(), 0);
});
