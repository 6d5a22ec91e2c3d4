// A worker's side of the runner's protocol: a line of JSON in, a line with the reply out.

import process from "node:process";
import { createInterface } from "node:readline";

/** @import { Reply } from "./job.js" */

/**
 * Answers each job until the input ends.
 * @param {(line: string) => Promise<Reply>} run
 */
export async function serve(run) {
  for await (const line of createInterface({ input: process.stdin })) {
    const reply = await run(line).catch((error) => ({ failed: String(error) }));
    process.stdout.write(`\nanswer ${JSON.stringify(reply)}\n`);
  }
}
