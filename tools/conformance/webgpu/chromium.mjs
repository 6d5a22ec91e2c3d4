// The worker that runs jobs on the WebGPU of headless Chromium, with the SwiftShader that it comes with.
// Usage: node chromium.mjs PATH_OF_CHROMIUM

import process from "node:process";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { serve } from "../../support/webgpu/serve.mjs";

// WebGPU needs a secure origin. No server listens there: the page's requests are answered below.
const ORIGIN = "http://localhost";
const EXECUTOR = "/tools/conformance/webgpu/executor.mjs";
const FLAGS = [
  "--enable-unsafe-webgpu",
  "--use-webgpu-adapter=swiftshader",
  // A large shader can take longer to compile than the watchdog allows.
  "--disable-gpu-watchdog",
  "--disable-quic",
];

const browser = await chromium.launch({ executablePath: process.argv[2], args: FLAGS });
const page = await browser.newPage();
await page.route("**/*", (route) => {
  const { pathname } = new URL(route.request().url());
  if (!/\.m?js$/.test(pathname)) return route.fulfill({ contentType: "text/html", body: "" });
  const path = fileURLToPath(new URL(`../../..${pathname}`, import.meta.url));
  return route.fulfill({ contentType: "text/javascript", path });
});
await page.goto(ORIGIN);
const run = await page.evaluateHandle(async (url) => (await import(url)).executor(navigator.gpu), EXECUTOR);
await serve((line) => run.evaluate((run, line) => run(JSON.parse(line)), line));
await browser.close();
