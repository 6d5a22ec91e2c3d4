// The child's side of `src/child.rs`: a line of JSON in, a line with the answer out.

import process from "node:process";
import { createInterface } from "node:readline";

/**
 * Answers each request until the input ends.
 * @param {(line: string) => Promise<unknown>} answer
 */
export async function serve(answer) {
  for await (const line of createInterface({ input: process.stdin })) {
    // The first line break ends any line that Dawn has begun.
    process.stdout.write(`\nanswer ${JSON.stringify(await answer(line))}\n`);
  }
}
