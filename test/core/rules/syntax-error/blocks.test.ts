import { describe, test } from "vitest";
import { syntaxError } from "../../../../src/core/rules/syntax-error";
import { check } from "../../../support/check";
import { findsOnly } from "./cases";

describe("indentation", () =>
  findsOnly([
    ["missing-indent", "def go():\n«step»()\n    look()\n    return 1"],
    ["missing-indent", "def go():\n«step»()\nreturn 1"],
    ["missing-indent", "if a:\n    # later\n«else»:\n    b()"],
    ["missing-indent", "a()\n«while» b:"],
    ["missing-indent", "match a:\n«b»()"],
    ["unexpected-indent", "  «a»()\n  b()\n  c()"],
    ["unexpected-indent", "a()\n    «if» b:\n    c()\nelse:\n    d()"],
    ["unexpected-indent", "def go():\n    a()\nreturn 1\n    «b»()\n    return 2"],
    ["uneven-indent", "if a:\n        b()\n    «c»()\n    d()\nelse:\n    e()"],
    ["uneven-indent", "if a:\n    b()\n  «else»:\n    c()"],
    ["tabs-and-spaces", "if a:\n    b()\n«\t»c()\n    d()\n\te()"],
    ["tabs-and-spaces", "def go():\n\ta()\n«        »b()"],
  ]));

describe("clauses", () =>
  findsOnly([
    ["stray-clause", "if a:\n    b()\nc()\n«elif» d:\n    e()\nelse:\n    f()"],
    ["stray-clause", "if a:\n    b()\n    «else»:\n    c()"],
    ["stray-clause", "if a: b()\nelse: c()\n«else»: d()"],
    ["stray-clause", "a()\n«except» KeyError:\n    b()"],
    ["stray-clause", "«case» 1:\n    a()"],
    ["try-without-except", "try:\n    a()\n«b»()"],
    ["try-without-except", "try:\n    a()\n«else»:\n    b()"],
    ["try-without-except", "def go():\n    try:\n        «a»()"],
    ["not-a-case", "match a:\n    «b»()"],
    ["stray-decorator", "«@»author\na()"],
  ]));

test("slips in separate functions are each reported", () => {
  check(syntaxError, "def a():\n    b()\n      «c»()\ndef d():\n    e()\n  «f»()\n");
});
