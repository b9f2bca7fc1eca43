import fc from "fast-check";
import { expect, test } from "vitest";
import { annotatedSource } from "../../../src/core/reports/feedback/annotated-source";
import { feedbackOn, lineComments } from "../../support/feedback";
import { withFindings } from "../../support/marking";
import { rubricOf } from "../../support/rubric";
import { runPython } from "../../support/run-python";

const rubric = rubricOf({ title: "Encoding: ciphers", rules: { "no-break": true } });

/** With a finding and a comment on every line. */
function annotated(text, words) {
  const lines = text.split("\n");
  const work = withFindings(
    rubric,
    lines.map((_, index) => ({ rule: `rule-${index}`, message: words })),
  );
  const codes = lines.map((line) => line.trim());
  const feedback = feedbackOn({ ...work, decisions: lineComments(codes, words) }, text);
  return annotatedSource(feedback, feedback.programs[0]);
}

const COMPARE = `import ast, json, sys
pairs = json.load(sys.stdin)
print([new for old, new in pairs if ast.dump(ast.parse(old)) != ast.dump(ast.parse(new.encode()))])`;

test("Python reads the annotated program as it read the original", () => {
  const statement = fc.constantFrom(
    "#!/usr/bin/env python3",
    "# coding: latin-1",
    '"""One\n\n# two\n"""',
    "a = 'é\\\nb'",
    "b = 1 + \\\n  2",
    "c = [\n  1,  # one\n\n  '''x\ny''', 2] + \\\n [3]",
    "d = f'''{\n1}\n'''",
    "if a:\n\tpass\nelse:\n\tpass  # \\",
    "@dec\ndef f(\n  x):\n  'doc'",
    "",
  );
  const words = fc.string({
    unit: fc.constantFrom("\n", "\r", "\0", "\f", "\\", '"""', "coding: x", "1/0", "\u2028", "\ud800", "é"),
  });
  const programs = fc.array(statement, { minLength: 1 }).map((parts) => `${parts.join("\n")}\n`);
  const pairs = fc
    .sample(fc.tuple(programs, words), { seed: 1, numRuns: 200 })
    .map(([text, said]) => [text, annotated(text, said)]);
  expect(runPython(COMPARE, JSON.stringify(pairs))).toMatchObject({ status: 0, stdout: "[]\n" });
});

test("remarks stand above their statement, and a shebang stays first", () => {
  const source = annotated("#!/bin/python\nif a:\n    f(1,\n      2)", "Why?");
  expect(source).toMatch(/^#!\/bin\/python\n# -\*- coding: utf-8 -\*-\n#> FEEDBACK/);
  expect(source).toMatch(/ {4}#> Line 4, from your marker: Why\?\n {4}f\(1,\n {6}2\)$/);
});

test("a string that is never closed takes no comment in", () => {
  expect(annotated('a = """one\ntwo\n', "Why?")).toMatch(/Why\?\na = """one\ntwo\n$/);
});
