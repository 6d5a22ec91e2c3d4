// Uses the page and the package in headless Chromium, which is $CHROMIUM or else `chromium` on PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { dirname, extname } from "node:path";
import process from "node:process";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { translate } from "spv2wgsl";
import { shader } from "./shaders.js";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".wasm": "application/wasm" };
const packed = dirname(fileURLToPath(import.meta.resolve("spv2wgsl")));
const server = createServer((request, response) => {
  const { pathname } = new URL(request.url ?? "", "http://localhost");
  const path = pathname.startsWith("/packed/") ? pathname.replace("/packed", packed) : `js${pathname}`;
  readFile(path).then(
    (body) => response.writeHead(200, { "content-type": TYPES[extname(path)] }).end(body),
    () => response.writeHead(404).end(),
  );
}).listen(0, "127.0.0.1");
await once(server, "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(() => Promise.all([browser.close(), server.close()]));

const tint = shader("tint.comp");

/**
 * Opens the page and drops a file on it. The test fails if the page then throws, or makes any request.
 * @param {import("node:test").TestContext} t
 * @param {Uint8Array} bytes
 */
async function pageWith(t, bytes, name = "tint.comp.spv") {
  const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  /** @type {string[]} */
  const surprises = [];
  page.on("pageerror", (error) => surprises.push(error.message));
  page.on("console", (message) => surprises.push(message.text()));
  await page.goto(`http://127.0.0.1:${port}/page/index.html`);
  await page.getByText("or click to choose one").waitFor();
  page.on("request", (request) => surprises.push(request.url()));
  t.after(() => assert.deepEqual(surprises, []));

  const dataTransfer = await page.evaluateHandle(
    ({ bytes, name }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    { bytes: [...bytes], name },
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByText("drop or choose another").waitFor();
  const view = (/** @type {string} */ name) => page.locator("#views").getByText(name).click();
  return { page, view, output: async () => (await page.locator("#output").textContent()) ?? "" };
}

test("the packed package translates in a browser as it does in Node.js", async () => {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${port}/page/index.html`);
  const translation = await page.evaluate(
    async ({ url, bytes }) => (await import(url)).translate(new Uint8Array(bytes)),
    { url: "/packed/browser.js", bytes: [...tint] },
  );
  assert.deepEqual(translation, translate(tint));
});

test("shows each view of a dropped file, and copies it", async (t) => {
  const { page, view, output } = await pageWith(t, tint);
  const { wgsl, reflection } = translate(tint);
  assert.equal(await output(), wgsl);
  await page.screenshot({ path: "target/embedding/page.png" });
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
  await view("Bindings");
  const holds = await page.locator("td:nth-child(5)").allTextContents();
  assert.deepEqual(holds, ["0:0", "0:1", "0:0.sampler", "push-constants"]);
});

test("translates again when an option or the file changes", async (t) => {
  const { page, output } = await pageWith(t, tint);
  await page.getByLabel("Entry point").fill("main");
  await page.getByLabel("Entry point").press("Enter");
  await page.getByLabel("Push constants").selectOption("immediate");
  await page.getByLabel("Minify").check();
  for (const allowance of await page.locator("[name=allow]").all()) await allowance.check();
  assert.equal(await output(), translate(tint, { pushConstants: "immediate", minify: true }).wgsl);

  await page.getByLabel("Flip Y").check();
  await page.locator("#file").setInputFiles("examples/shaders/quad.vert.spv");
  await page.getByText("quad.vert.spv").waitFor();
  assert.equal(await output(), translate(shader("quad.vert"), { flipY: true, minify: true }).wgsl);
});

test("explains a bad file and bad options", async (t) => {
  const { page, output } = await pageWith(t, await readFile("examples/shaders/tint.comp"), "tint.comp");
  assert.match(await output(), /not-spirv.*GLSL source.*Help: compile it first/);
  await page.locator("#more").fill("{");
  assert.match(await output(), /the options are not JSON/);
});

test("names from the module stay text", async (t) => {
  const marked = Buffer.from(tint.toString("latin1").replace("picture", "<i>p<b>").replace("main", "<hr>"), "latin1");
  const { page, view, output } = await pageWith(t, marked, "<i>.spv");
  const markup = page.locator("i, b, hr");
  assert.equal(await page.locator("#name").textContent(), "<i>.spv");
  assert.deepEqual(await page.locator("#entry-points option").allTextContents(), ["<hr>"]);
  for (const name of ["Bindings", "Reflection"]) {
    await view(name);
    assert.match(await output(), /<i>p<b>/);
    assert.equal(await markup.count(), 0);
  }
  await page.locator("#more").fill('{ "remap": { "0:1": { "group": 0, "binding": 0 } } }');
  assert.match(await output(), /binding-collision.*<i>p<b>/);
  assert.equal(await markup.count(), 0);
});
