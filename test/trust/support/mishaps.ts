import { readdirSync, utimesSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { trials } from "../../support/mutation";

const { beforeEachWrite, failAsFull } = createRequire(import.meta.url)("./writes.cjs");
export { failAsFull };

export const preloading = (name) => ({
  NODE_OPTIONS: `--require ${JSON.stringify(fileURLToPath(new URL(name, import.meta.url)))}`,
});

/** The environment for a `kind` of mishap at write number `at` under `root`, counting only those named `call` if given. */
export const mishap = (what) => ({ ...preloading("mishap.cjs"), MISHAP: JSON.stringify(what) });

/** A seeded choice of the numbers below `writes`. */
export function pointsAmong(writes, usually) {
  const { seed, numRuns } = trials(usually);
  const length = Math.min(numRuns, writes);
  const all = Array.from({ length: writes }, (_, at) => at);
  return fc.sample(fc.subarray(all, { minLength: length, maxLength: length }), { seed, numRuns: 1 })[0];
}

/** Spares a test the seconds that a dead process's lock takes to expire. */
export function expireLocks(root) {
  for (const path of readdirSync(root, { recursive: true }))
    if (path.endsWith(".lock")) utimesSync(join(root, path), 1, 1);
}

/** Runs `work` in this process, with `before` called ahead of each of its writes. */
export async function watching(root, before, work) {
  const stop = beforeEachWrite(root, before);
  try {
    return await work();
  } finally {
    stop();
  }
}
