import { readFileSync } from "node:fs";
import { Script } from "node:vm";
import { CacheEntry } from "../storage/cache";
import { tuneForShortRun } from "./tune-v8";

// Runs `<name>.bundle.js` from the code that V8 compiled for it last time. Compiling takes longer than checking a file.
const bundle = __filename.replace(/\.js$/, ".bundle.js");
const source = readFileSync(bundle);

const command = /^[a-z]+$/.exec(process.argv[2] ?? "")?.[0] ?? "";
if (__filename.endsWith("cli.js") && command !== "lsp") tuneForShortRun();

// Only the functions that ran are compiled, and each command runs its own.
const compiled = new CacheEntry([source, process.arch], `${bundle}\n${process.version}\n${command}`);
const cachedData = compiled.read();
const script = new Script(source.toString("ascii"), { filename: bundle, cachedData });
if (!cachedData || script.cachedDataRejected) {
  process.once("exit", () => compiled.write(script.createCachedData()));
}
(script.runInThisContext() as (...scope: unknown[]) => void)(require, __filename, __dirname);
