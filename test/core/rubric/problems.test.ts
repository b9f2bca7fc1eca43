import fc from "fast-check";
import { expect, test } from "vitest";
import { describeRubric } from "../../../src/core/rubric/describe";
import { headed, presetText, resolved } from "../../support/rubric";

/** A rubric whose items start on line 7. */
const items = (...lines) =>
  headed(
    `sections:\n  - id: s\n    title: S\n    items:\n${lines.map((line) => `      - { ${line} }\n`).join("")}`,
  );
const item = (keys) => items(`id: a, title: A, ${keys}`);
const POINTS = "should be a number of points with an exact decimal value, such as 2, 0.25 or 1/4.";

test.each([
  ["", '1 This is not a rubric. A rubric starts with the lines "format: 1" and "title: …".'],
  ["title: Lab", '1 "format" is missing here.'],
  [
    "format: 2\nnovelty: 1",
    "1 This rubric has format 2, and this Rubricate reads format 1. Update Rubricate.",
  ],
  ["format: 1\ntitel: Lab", '2 "titel" is not a key here. Did you mean "title"?'],
  ["format: 1\ntitle:", '2 "title" needs a value.'],
  [
    "format: 1\ntitle: Lab: one",
    '2 Check the indentation here, and put quotes around any text that contains ": ".',
  ],
  [headed("title: Again"), "3 This key is written twice. Keep one."],
  [headed("rules:\n\tno-break: true"), "4 Indent with spaces: YAML does not allow tabs."],
  [
    headed("rules:\n\u00A0 no-break: true"),
    "4 YAML does not understand a no-break space here. Type ordinary spaces instead.",
  ],
  [headed("cap:\u00A05"), "3 YAML does not understand a no-break space here. Type ordinary spaces instead."],
  [headed("rules:\n  nesting-depth: { max:2 }"), '4 Put a space after the colon in "max:2".'],
  [headed("sectons:"), '3 "sectons" is not a key here. Did you mean "sections"?'],
  [headed("---\ncap: 1"), '3 A rubric is one document. Remove this "---".'],
  [headed("files: *.py"), '3 Put quotes around text that starts with *, as in "*.py".'],
  [headed("files: &a [*a]"), "3 The rubric is too large or too deeply nested."],
  [headed("rules:\n  no-braek: true"), '4 There is no rule "no-braek". Did you mean "no-break"?'],
  [headed("rules:\n  no-braek:"), '4 There is no rule "no-braek". Did you mean "no-break"?'],
  [headed("rules:\n  no-break:"), '4 "no-break" should be true or false.'],
  [
    headed("rules:\n  nesting-depth: 3"),
    '4 "nesting-depth" should be true, false or options, as in { max: … }.',
  ],
  [headed("rules:\n  nesting-depth: { mx: 3 }"), '4 "mx" is not a key here. Did you mean "max"?'],
  [headed("rules:\n  nesting-depth: { max: deep }"), '4 "max" should be a number.'],
  [
    headed("late: { due: 2031-03-01, penalty: 1, per: days }"),
    '3 "per" cannot be "days". Did you mean "day"?',
  ],
  [
    headed("late: { due: Friday, penalty: 1 }"),
    '3 "due" should be a date and time such as 2026-10-07T16:00.',
  ],
  [headed("total: 3"), "3 The points add up to 0, not 3."],
  [
    headed("grades:\n  - { from: 1, grade: A }"),
    '3 The lowest totals have no grade. Add a row with "from: 0".',
  ],
  [headed("grades:\n  - { from: 0, grade: A }\n  - { from: 0, grade: B }"), '5 "A" starts at 0 too.'],
  [
    headed("conditions: [{ id: c, title: C }]"),
    '3 "c" changes no mark. Give it "gates" (sections, or all) or a "cap".',
  ],
  [headed("conditions: [{ id: c, title: C, gates: al }]"), '3 There is no section "al". Did you mean "all"?'],
  [items("id: a, title: A"), '7 "a" needs one of points, penalty, bonus or items. It has none.'],
  [items("id: a b, title: A, points: 1"), '7 "id" can hold only letters, digits, -, _ and . (no spaces).'],
  [
    items("id: a, title: A, points: 1", "id: a, title: B, points: 1"),
    '8 The id "a" is already used on line 7. Each needs its own.',
  ],
  [
    item("points: 1, bonus: 1"),
    '7 "a" needs one of points, penalty, bonus or items. It has points and bonus.',
  ],
  [item("points: -1"), '7 "points" cannot be negative.'],
  [item("points: 1/3"), `7 "points" ${POINTS}`],
  [item("points: 0,25"), '7 "25" is read as a key. Inside { }, write decimals with a point: 0.25.'],
  [
    items("id: a, points: 1, title: Loads, saves and quits"),
    '7 "saves and quits" is read as a key. Inside { }, put quotes around text that has a comma, and [ ] around a list.',
  ],
  [item("points: 1, rules: no-brake"), '7 There is no rule "no-brake". Did you mean "no-break"?'],
  [item("items: [], each: 1"), '7 "a" only groups other items. Move "each" to one of them.'],
  [
    item("points: 1, levels: [{ id: l, title: L, points: 2 }]"),
    '7 The level "l" gives 2, but "a" runs from 0 to 1.',
  ],
  [
    `${item("points: 1, rules: { rule: header, subjects: nmae }")}rules: { header: { fields: [name] } }`,
    '7 "header" never reports "nmae" here. Did you mean "name"?',
  ],
])("case %# is refused with its line", (text, expected) => {
  const { rubric, problems } = resolved(text);
  expect([rubric, problems.map(({ line, message }) => `${line} ${message}`)]).toEqual([
    undefined,
    [expected],
  ]);
});

test("all problems come at once, in order", () => {
  const { problems } = resolved(headed("rules: { no-brake: true }\ncap: lots\nfile: a.py"));
  expect(problems.map(({ line, column }) => [line, column])).toEqual([
    [3, 10],
    [4, 6],
    [5, 1],
  ]);
});

test("a link to a rule that is off is only a warning", () => {
  const { rubric, problems } = resolved(item("points: 1, rules: no-break"));
  expect(problems).toMatchObject([{ severity: "warning", line: 7 }]);
  expect(rubric.sections[0].items[0].rules).toEqual([]);
});

test("a mutated rubric gives a rubric or a located error, and never throws", () => {
  const base = presetText("cpsc231-a5");
  const words = `extends: base\n${base}`.split(/(?<=[\s,])(?=\S)/);
  const debris = fc.constantFrom(
    "",
    "null ",
    "[] ",
    "{} ",
    "-1 ",
    "true ",
    "\n",
    "*a ",
    "&a ",
    "remove: ",
    "items: ",
    "__proto__: ",
    "1e99 ",
    "? ",
    "!!binary ",
  );
  const property = fc.property(
    fc.array(fc.tuple(fc.nat(words.length - 1), debris), { maxLength: 2 }),
    (edits) => {
      const text = edits.reduce((all, [at, word]) => all.with(at, word), words).join("");
      const { rubric, problems } = resolved(text, { base });
      expect(problems.some(({ severity }) => severity === "error")).toBe(rubric === undefined);
      for (const { line } of problems) expect(line).toBeLessThanOrEqual(text.split("\n").length);
      if (rubric) expect(describeRubric(rubric).max).toMatch(/^\d+(\.\d+)?$/);
    },
  );
  fc.assert(property, { seed: 2, numRuns: 200 });
});
