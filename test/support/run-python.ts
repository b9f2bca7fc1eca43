import { spawnSync } from "node:child_process";
import { expect } from "vitest";
import { applyEdits } from "../../src/core/text/span";
import { findingsOf } from "./check";

const PYTHON = process.platform === "win32" ? "python" : "python3";

/** Runs one of the tests' own programs in CPython. */
export function runPython(source, input = "", cwd?) {
  const env = { ...process.env, PYTHONUTF8: "1", PYTHONDONTWRITEBYTECODE: "1" };
  const { stdout, stderr, status, error } = spawnSync(PYTHON, ["-c", source], {
    input,
    cwd,
    env,
    encoding: "utf8",
    timeout: 20_000,
  });
  if (error) throw new Error(`These tests need ${PYTHON} on PATH: ${error.message}`);
  return { stdout, status, exception: stderr.trim().split("\n").at(-1) };
}

/** Asserts that the program runs, and prints the same after each fix that the rule offers. Returns the fixed programs. */
export function expectFixesKeepBehaviour(rule, source, { input = "", options = {} } = {}) {
  const before = runPython(source, input);
  expect(before).toMatchObject({ status: 0, stdout: expect.stringMatching(/\S/) });
  const fixes = findingsOf(rule, source, options).flatMap((finding) => finding.fixes?.() ?? []);
  const programs = [...new Set(fixes.map(({ edits }) => applyEdits(source, edits)))];
  expect(programs, "no fix was offered").not.toEqual([]);
  for (const program of programs) expect(runPython(program, input), program).toEqual(before);
  return programs;
}
