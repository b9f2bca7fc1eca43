import { createRequire } from "node:module";
import { setFlagsFromString } from "node:v8";

/** Flags come and go, and V8 complains of one that it does not know. So each list is for one version: 11.3 is Node 20's. */
const FLAGS: Partial<Record<string, readonly string[]>> = {
  "11.3": [
    "--wasm-tiering-budget=400000000",
    "--interrupt-budget=600000",
    "--max-inlined-bytecode-size=60",
    "--max-inlined-bytecode-size-cumulative=120",
    "--no-turbo-escape",
    "--no-turbo-loop-peeling",
    "--no-turbo-load-elimination",
    "--semi-space-growth-factor=16",
  ],
};

/** Node has these precompiled, but only for V8's usual flags. */
const COMMON_MODULES = ["child_process", "tty", "timers/promises", "worker_threads"];

/**
 * V8 expects long runs of little code, and ours are short runs of much. Its optimising compilers would use as much of
 * the processor as the work does, and compete with it for the cores.
 */
export function tuneV8(): void {
  const flags = FLAGS[process.versions.v8.split(".", 2).join(".")];
  if (!flags) return;
  const load = createRequire(__filename);
  for (const name of COMMON_MODULES) load(`node:${name}`);
  for (const flag of flags) setFlagsFromString(flag);
}
