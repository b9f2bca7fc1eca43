import { expect, test } from "vitest";
import { lateRuleText, priceOf } from "../../../src/core/rubric/consequences";
import { describeRubric } from "../../../src/core/rubric/describe";
import { markedFiles } from "../../../src/core/rubric/marked-files";
import { headed, rubricOf } from "../../support/rubric";

const FULL = headed(`description: All keys
files: lab.py
total: 5
cap: 110%
rules:
  no-break: { message: Not here }
  no-exit: off
  nesting-depth: { max: 2 }
  header: { fields: [name, description] }
conditions:
  - { id: runs, title: Runs, gates: work, cap: 50%, rules: no-break }
sections:
  - id: work
    title: Work
    max: 5
    total: 5
    penaltyLimit: -1
    items:
      - id: parts
        title: Parts
        total: 4.25
        items:
          - { id: 1.10, title: 2031, points: 1/4, description: More }
          - { id: save, title: Save, points: 4, levels: [{ id: half, title: Half, points: 2 }] }
      - { id: who, title: Who, points: 2, rules: { rule: header, subjects: name }, review: yes }
      - id: deep
        title: Deep
        penalty: 1.5
        each: 0,5
        rules: [nesting-depth]
        levels: [{ id: mild, title: Mild, points: 1 }]
      - { id: extra, title: Extra, bonus: 1 }
late: { due: 2031-03-01, penalty: 5%, per: hour, of: earned, graceMinutes: 10, limit: 2, zeroAfterDays: 1 }
grades: [{ from: 0, grade: 0.0 }, { from: 90%, grade: 4.0 }]
`);

test("every key is read", () => {
  const inParts = { groups: [{ id: "parts", title: "Parts" }] };
  expect(describeRubric(rubricOf(FULL))).toMatchObject({
    ...{ title: "Lab", description: "All keys", files: ["lab.py"], max: "5", cap: "110%" },
    rules: { "no-break": {}, "nesting-depth": { max: 2 }, header: { fields: ["name", "description"] } },
    conditions: [{ id: "runs", gates: ["work"], cap: "50%", rules: ["no-break"] }],
    sections: [
      {
        id: "work",
        max: "5",
        penaltyLimit: "1",
        items: [
          { id: "1.10", title: "2031", description: "More", max: "0.25", ...inParts },
          { id: "save", max: "4", levels: [{ id: "half", title: "Half", points: "2" }], ...inParts },
          { id: "who", rules: ["header"], subjects: { header: ["name"] }, review: true, groups: [] },
          { id: "deep", kind: "penalty", max: "0", min: "-1.5", each: "0.5", levels: [{ points: "-1" }] },
          { id: "extra", kind: "bonus", max: "1", min: "0" },
        ],
      },
    ],
    grades: [
      { from: "4.5", grade: "4.0" },
      { from: "0", grade: "0.0" },
    ],
  });
  expect(lateRuleText(rubricOf(FULL).late)).toBe(
    "Due 2031-03-01 23:59. Late work loses 5% of the mark earned for each hour begun, up to 2, " +
      "after a grace of 10 minutes. After 1 day it gets zero.",
  );
});

test("only the rules that are named are on", () => {
  expect(rubricOf(headed("")).rules).toEqual([]);
  const messages = Object.fromEntries(
    rubricOf(FULL).rules.map(({ rule, message }) => [rule.id, message ?? null]),
  );
  expect(messages).toEqual({ "no-break": "Not here", "nesting-depth": null, header: null });
});

test.each([
  ["CRLF", FULL.replaceAll("\n", "\r\n")],
  ["lone CR", FULL.replaceAll("\n", "\r")],
  ["a BOM", `\uFEFF${FULL}`],
  ["a quoted format", FULL.replace("format: 1", 'format: "1"')],
  ["comments", `# mine\n---\n${FULL}\n\n# end`],
])("%s changes nothing", (_, text) => expect(rubricOf(text).hash).toBe(rubricOf(FULL).hash));

test.each([
  ["header", "name", "certain", 'Costs 2 marks, once: "Who".'],
  ["header", "description", "certain", undefined],
  ["nesting-depth", "if", "suggested", 'If the marker agrees, costs 0.5 marks each, up to 1.5: "Deep".'],
  [
    "no-break",
    "break",
    "certain",
    'Puts "Runs" at risk: no marks for Work and a total of at most 2.5 (50%).',
  ],
])("the price of %s on %s", (rule, subject, confidence, text) =>
  expect(priceOf({ rule, subject, confidence }, rubricOf(FULL))?.text).toBe(text),
);

const PYTHON = ["Lab.PY", "lab_old.py", "src/lab.py"];

test.each([
  [[], PYTHON],
  [["absent.py"], PYTHON],
  [["*"], PYTHON],
  [["lab.py"], ["Lab.PY", "src/lab.py"]],
  [["src/*.py"], ["src/lab.py"]],
  [["./src/lab.py"], ["src/lab.py"]],
  [["src\\lab.py"], ["src/lab.py"]],
])("files: %j marks %j", (globs, marked) =>
  expect(markedFiles([...PYTHON, "notes.txt"], globs)).toEqual(marked),
);
