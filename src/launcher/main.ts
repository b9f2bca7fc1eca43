import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Script } from "node:vm";
import { CacheEntry } from "../storage/cache";
import { tuneV8 } from "../storage/tune-v8";

// Built as cli.js and as worker.js. It runs the bundle of that name from the code that V8 compiled for it last time,
// since compiling takes longer than checking a file.
const name = basename(__filename, ".js");
const command = /^[a-z]+$/.exec(process.argv[2] ?? "")?.[0] ?? "";
const bundle = join(__dirname, `${name === "cli" && command === "check" ? "cli-check" : name}.bundle.js`);
const source = readFileSync(bundle);

// Flags hold for the whole process, its worker threads too.
if (name === "cli") tuneV8();

// Only the functions that ran are compiled, and each command runs its own.
const compiled = new CacheEntry([source, process.arch], `${bundle}\n${process.version}\n${command}`);
const cachedData = compiled.read();
const script = new Script(source.toString("ascii"), { filename: bundle, cachedData });
if (!cachedData || script.cachedDataRejected) {
  process.once("exit", () => compiled.write(script.createCachedData()));
}
(script.runInThisContext() as (...scope: unknown[]) => void)(require, __filename, __dirname);
