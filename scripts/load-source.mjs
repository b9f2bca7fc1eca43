import { createRequire } from "node:module";
import { buildSync } from "esbuild";

/** The exports of some TypeScript, for scripts that write docs from the source. */
export function loadSource(contents) {
  const options = { bundle: true, write: false, platform: "node", format: "cjs" };
  const [{ text }] = buildSync({ ...options, stdin: { contents, resolveDir: "src" } }).outputFiles;
  const module = { exports: {} };
  new Function("module", "require", text)(module, createRequire(import.meta.url));
  return module.exports;
}
