import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { generateProgram, generateSubmissions } from "../../bench/class/generate.mjs";

const COMPILE_EACH = `
import json, sys
def compiles(source):
    try:
        return bool(compile(source, "program.py", "exec"))
    except SyntaxError:
        return False
print(json.dumps([compiles(source) for source in json.load(sys.stdin)]))`;

const acceptedByPython = (programs) =>
  JSON.parse(
    execFileSync("python3", ["-c", COMPILE_EACH], { input: JSON.stringify(programs), encoding: "utf8" }),
  );

const submissions = [...generateSubmissions(150)];
const programs = submissions.map(({ contents }) => contents);

test("a seed gives one class, and another seed another", () => {
  expect([...generateSubmissions(20)]).toEqual(submissions.slice(0, 20));
  for (const { contents } of generateSubmissions(20, 2)) expect(programs).not.toContain(contents);
});

test("programs differ in more than their names, numbers, text and comments", () => {
  const shapeOf = (program) => program.replace(/"""[^]*?"""|"[^"\n]*"|'[^'\n]*'|#.*|[\w\s]/g, "");
  expect(new Set(programs.map(shapeOf)).size).toBe(submissions.length);
  expect(new Set(submissions.map(({ id }) => id)).size).toBe(submissions.length);
});

test("Python accepts every program but the few that are meant to be broken", () => {
  expect(submissions.some(({ broken }) => broken)).toBe(true);
  expect(acceptedByPython(programs)).toEqual(submissions.map(({ broken }) => !broken));
});

test.each([300, 3000])("a program can have just %i lines", (lines) => {
  const program = generateProgram(lines);
  expect(program.match(/\n/g)).toHaveLength(lines);
  expect(acceptedByPython([program])).toEqual([true]);
});
