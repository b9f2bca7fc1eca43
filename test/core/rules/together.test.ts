import { expect, test } from "vitest";
import { checkSubmission } from "../../../src/core/check/check-submission";
import { findRule } from "../../../src/core/rules/registry";
import { parser } from "../../support/parser";

function findingsWith(rules, text) {
  const active = Object.entries(rules).map(([id, options]) => {
    const rule = findRule(id);
    return { rule, options: rule.options.parse(options) };
  });
  return checkSubmission(parser, [{ path: "program.py", source: { text } }], active)[0].findings;
}

const noCalls = { "allowed-functions": { allow: ["print"] } };
const noImports = { "allowed-imports": { allow: [] } };
const ban = (construct) => ({ "banned-syntax": { constructs: [construct] } });

test.each([
  ["exit()\n", { "no-exit": {}, ...noCalls }],
  ["import sys\n(sys.exit)(1)\n", { "no-exit": {}, ...noCalls }],
  ["raise SystemExit(1)\n", { "no-exit": {}, ...ban("raise") }],
  ["from math import *\nraw_input()\n", { "python-2": {}, ...noCalls }],
  ["while a:\n    break\n", { "no-break": {}, ...ban("break") }],
  ["a = list()\n", { ...noCalls, ...ban("list") }],
  ["__import__('os')\n", { ...noCalls, ...noImports }],
  ["import os as system\n", { ...noImports, ...ban("import") }],
  ["from os import *\n", { ...noImports, ...ban("star-import") }],
  ["a = 0\ndef b():\n    global a\n    a += 1\n", { "global-variable": {}, ...ban("global") }],
])("%j is one fault to two rules", (program, rules) => {
  const findings = findingsWith(rules, program);
  expect(findings.map(({ rule }) => rule).sort()).toEqual(Object.keys(rules).sort());
  expect([...new Set(findings.map(({ fault }) => fault))]).toEqual([expect.any(String)]);
});

test.each([
  ["exit()\nexit()\n", { "no-exit": {} }],
  ["import os, sys\n", noImports],
  ["print('a'.strip().lower())\n", noCalls],
])("%j is two faults", (program, rules) => {
  expect(new Set(findingsWith(rules, program).map(({ fault }) => fault)).size).toBe(2);
});

test.each([
  ["raw_input()\n", "undefined-name", "python-2"],
  ["xrange(3)\n", "undefined-name", "python-2"],
  ["exit\n", "no-effect", "no-exit"],
  ["import sys\nsys.exit\n", "no-effect", "no-exit"],
  ["print 'a'\n\nprint\n", "no-effect", "python-2"],
  ["lives\n", "no-effect", "undefined-name"],
])("%j is left by %s to %s, if that is on", (program, general, particular) => {
  const reporters = (rules) => [...new Set(findingsWith(rules, program).map(({ rule }) => rule))];
  expect(reporters({ [general]: {} })).toEqual([general]);
  expect(reporters({ [general]: {}, [particular]: {} })).toEqual([particular]);
});
