import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { scratchFolder } from "./scratch.mjs";

export function percentile(values, share) {
  return values.toSorted((first, second) => first - second)[Math.ceil(values.length * share) - 1];
}

export function median(values) {
  const negated = values.map((value) => -value);
  return (percentile(values, 0.5) - percentile(negated, 0.5)) / 2;
}

/** Repeats a run that gives some figures by name, and returns the median of each. */
export async function medians(runs, run) {
  const results = [];
  for (let index = 0; index < runs; index++) {
    results.push(await run(index));
    // A Ctrl+C is heard only when the event loop turns.
    await breathe();
  }
  return medianOfEach(results);
}

function medianOfEach(results) {
  return Object.fromEntries(
    Object.keys(results[0]).map((name) => [name, median(results.map((result) => result[name]))]),
  );
}

/** The medians of several kinds of run, which take turns so that a slow spell of the machine falls on all alike. */
export async function inTurns(runs, kinds) {
  const present = Object.entries(kinds).filter(([, run]) => run);
  const rounds = [];
  while (rounds.length < runs) {
    rounds.push(Object.fromEntries(present.map(([name, run]) => [name, run()])));
    await breathe();
  }
  return Object.fromEntries(
    present.map(([name]) => [name, medianOfEach(rounds.map((round) => round[name]))]),
  );
}

/** Times a whole process. Its output goes to a file, so that reading it takes no core from the process. */
export function timeProcess(command, args, { cwd, env, succeeded = (status) => status === 0 } = {}) {
  const outputPath = join(scratchFolder("output"), "stdout");
  const stdout = openSync(outputPath, "w");
  // Node 20 reads every certificate at start-up if it is given extra ones, which no program here needs.
  const environment = {
    ...process.env,
    NODE_EXTRA_CA_CERTS: undefined,
    FORCE_COLOR: undefined,
    NO_COLOR: "1",
    ...env,
  };
  const options = { cwd, env: environment, stdio: ["ignore", stdout, "pipe"], maxBuffer: Infinity };
  const start = performance.now();
  const { status, signal, error, stderr } = spawnSync(command, args, options);
  const ms = performance.now() - start;
  closeSync(stdout);
  if (error) throw error;
  if (signal || !succeeded(status))
    throw new Error(`${command} ${args.slice(0, 4).join(" ")} ended with ${signal ?? status}.\n${stderr}`);
  const output = readFileSync(outputPath, "utf8");
  rmSync(outputPath);
  return { ms, output };
}

/** A run that did less than it should would pass for a fast one. */
export function verify(condition, fault) {
  if (!condition) throw new Error(`A run did not do its work: ${fault}.`);
}
