import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { lock } from "proper-lockfile";
import { codeOf } from "./disk";

/** A dead process's lock expires after this long, and a writer waits a good deal longer than that. */
const LOCK_EXPIRES_MS = 5000;
const LOCK_RETRIES = { retries: 150, minTimeout: 10, maxTimeout: 150, factor: 1.3, randomize: true };

/** Runs `work` while no other process holds the lock on `path`. Long work must yield, so that the lock is kept fresh. */
export async function whileLocked<Result>(
  path: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  mkdirSync(dirname(path), { recursive: true });
  const options = { realpath: false, stale: LOCK_EXPIRES_MS, onCompromised: () => undefined };
  // Only a held lock is worth waiting for: a full or read-only disk is reported at once.
  const release = await lock(path, options).catch((error: unknown) => {
    if (codeOf(error) !== "ELOCKED") throw error;
    return lock(path, { ...options, retries: LOCK_RETRIES });
  });
  try {
    return await work();
  } finally {
    // A lock that cannot be removed expires, and says nothing about the work.
    await release().catch(() => undefined);
  }
}
