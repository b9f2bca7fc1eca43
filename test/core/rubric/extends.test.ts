import { expect, test } from "vitest";
import { describeRubric } from "../../../src/core/rubric/describe";
import { problemText } from "../../../src/core/rubric/problems";
import { headed, resolved, rubricOf } from "../../support/rubric";

const base = headed(`total: 6
cap: 5
files: [a.py, b.py]
late: { due: 2031-03-01, penalty: 1 }
rules: { no-break: true, nesting-depth: { max: 2 }, header: { fields: [name, description] } }
conditions: [{ id: runs, title: Runs, gates: work }]
sections:
  - id: work
    title: Work
    total: 5
    items:
      - { id: load, title: Load, points: 2 }
      - { id: move, title: Move, items: [{ id: up, title: Up, points: 1 }, { id: down, title: Down, points: 2 }] }
  - { id: style, title: Style, items: [{ id: loops, title: Loops, points: 1, rules: no-break }] }
`);
const over = (body) => describeRubric(rubricOf(`format: 1\nextends: base\n${body}`, { base }));
const inWork = (item) => `sections: [{ id: work, items: [${item}] }]`;

test.each([
  ["", "load 2, up 1, down 2, loops 1"],
  ["sections:", "load 2, up 1, down 2, loops 1"],
  [inWork("{ id: load, points: 7 }"), "load 7, up 1, down 2, loops 1"],
  [inWork("{ id: load, penalty: 1 }"), "load 0, up 1, down 2, loops 1"],
  [inWork("{ id: load, points: 3, penalty: null }"), "load 3, up 1, down 2, loops 1"],
  [inWork("{ id: load, bonus: null }"), "load 2, up 1, down 2, loops 1"],
  [inWork("{ id: new, title: New, points: 3 }"), "load 2, up 1, down 2, new 3, loops 1"],
  [inWork("{ id: up, points: 9 }"), "load 2, up 9, down 2, loops 1"],
  [inWork("{ id: move, items: [{ id: up, points: 9 }] }"), "load 2, up 9, down 2, loops 1"],
  [inWork("{ id: move, points: 4 }"), "load 2, move 4, loops 1"],
  [inWork("{ id: down, remove: true }"), "load 2, up 1, loops 1"],
  [inWork("{ id: move, remove: yes }"), "load 2, loops 1"],
  [inWork("{ id: load, remove: false }"), "load 2, up 1, down 2, loops 1"],
  ["sections: [{ id: work, remove: true }]", "loops 1"],
])("items under %j", (body, expected) => {
  const items = over(body).sections.flatMap((section) => section.items);
  expect(items.map(({ id, max }) => `${id} ${max}`).join(", ")).toBe(expected);
});

test.each([
  ["", { title: "Lab", max: "6", cap: "5" }],
  ["title: Mine\ncap: null\nlate: null", { title: "Mine", cap: null, late: null }],
  ["files: [c.py]", { files: ["c.py"] }],
  ["late: { penalty: 2 }", { late: { due: "2031-03-01T23:59", penalty: "2" } }],
  ["rules: { nesting-depth: true }", { rules: { "nesting-depth": { max: 2 }, "no-break": {} } }],
  ["rules: { header: { fields: [name] } }", { rules: { header: { fields: ["name"] } } }],
  ["rules: { no-break: false }", { sections: [{}, { items: [{ id: "loops", rules: [] }] }] }],
  ["conditions: [{ id: runs, cap: 1 }]", { conditions: [{ title: "Runs", gates: ["work"], cap: "1" }] }],
  ["conditions: [{ id: runs, remove: true }]", { conditions: [] }],
  ["sections: [{ id: work, remove: true }]", { conditions: [] }],
])("other keys under %j", (body, expected) => expect(over(body)).toMatchObject(expected));

test("a base can have a base", () => {
  const middle = `format: 1\nextends: base\n${inWork("{ id: load, points: 7 }")}`;
  expect(describeRubric(rubricOf(headed("extends: middle"), { base, middle })).max).toBe("11");
});

const unusable = (name) => `own:3:10: error: "${name}" cannot be used as it is.`;

test.each([
  ["extends: gone", ["own:3:10: error: There is no gone."]],
  [
    "extends: loop",
    [
      unusable("loop"),
      'loop:3:10: error: "own" leads back to this rubric, so "extends" would go round for ever.',
    ],
  ],
  ["extends: bad", [unusable("bad"), 'bad:3:6: error: "cap" cannot be negative.']],
  [
    `extends: base\n${inWork("{ id: laod, remove: true }")}`,
    ['own:4:38: error: There is no inherited "laod" here to remove. Did you mean "load"?'],
  ],
  [
    `extends: base\n${inWork("{ id: loops, title: L, points: 1 }")}`,
    ['own:4:38: error: The id "loops" is already used in the extended rubric. Each needs its own.'],
  ],
])("%j is refused", (body, expected) => {
  const bases = { base, loop: headed("extends: own"), own: headed(body), bad: headed("cap: -1") };
  const { rubric, problems } = resolved(bases.own, bases);
  expect([rubric, problems.map(problemText)]).toEqual([undefined, expected]);
});
