import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeDecisions, versionsOf } from "../../../src/core/marking/merge";
import { perform } from "../../../src/core/marking/perform";
import { score } from "../../../src/core/marking/score";
import { DONE, markOn, REST, set, standing, withFindings } from "../../support/marking";
import { named, rubricOf } from "../../support/rubric";

const items = [named("a", { points: 4 }), named("b", { points: 4 })];
const blank = withFindings(rubricOf({ sections: [named("all", { items })] }));
let minutes = 0;

function edited(by, assessment, ...actions) {
  const at = new Date(Date.UTC(2031, 0, 1, 0, ++minutes)).toISOString();
  return { ...assessment, decisions: perform(actions, assessment, { by, at, engine: "test" }) };
}
const merged = (ours, theirs) => ({ ...ours, decisions: mergeDecisions(ours.decisions, theirs.decisions) });
const optionsIn = (assessment) =>
  score(assessment).conflicts.map(({ options }) => options.map(({ by, text }) => `${by}: ${text}`));

test("edits to different items both survive", () => {
  const both = merged(edited("Ana", blank, set("a", "1")), edited("Bo", blank, set("b", "2")));
  expect([score(both).total, optionsIn(both)]).toEqual(["3", []]);
});

test.each([["3"], [null]])("a decision that was changed to %s is an update, in either direction", (value) => {
  const first = edited("Ana", blank, set("a", "1"));
  const second = edited("Bo", first, set("a", value));
  for (const both of [merged(first, second), merged(second, first)]) {
    expect([markOn(both, "a").value, optionsIn(both)]).toEqual([value, []]);
  }
});

test("the same decision made twice is no conflict", () => {
  const both = merged(edited("Ana", blank, REST, DONE), edited("Bo", blank, REST, DONE));
  expect(standing(both)).toMatchObject({ state: "done", total: "8" });
});

test("a Done that did not see the other marker's edit is not the grade", () => {
  const shared = edited("Ana", blank, REST);
  const both = merged(edited("Ana", shared, DONE), edited("Bo", shared, set("a", "1")));
  expect(standing(both)).toMatchObject({ state: "stale", total: null, moved: { difference: "-3" } });
});

test("a true conflict keeps both values and holds up the grade until a person settles it, once", () => {
  const ana = edited("Ana", blank, set("a", "1"), REST, DONE);
  const bo = edited("Bo", blank, set("a", "2"));
  const both = merged(ana, bo);
  expect(optionsIn(both)).toEqual([["Bo: 2", "Ana: 1"]]);
  expect(standing(both)).toMatchObject({ state: "stale", total: null, note: "Two markers disagree on: A." });
  expect(() => edited("Ana", both, DONE)).toThrow("Two markers disagree on: A.");

  const settled = edited("Ana", both, { type: "settle", key: "item:a", option: 2 }, DONE);
  for (const again of [merged(settled, bo), merged(bo, settled), merged(both, settled)]) {
    expect(standing(again)).toMatchObject({ state: "done", total: "5" });
  }
});

test("deciding the item again settles it too, even with the value that stood", () => {
  const both = merged(edited("Ana", blank, set("a", "1")), edited("Bo", blank, set("a", "2")));
  expect(optionsIn(edited("Ana", both, set("a", "2")))).toEqual([]);
});

test("however three markers edit and merge, they end up agreeing, and the latest edit is never lost", () => {
  const marker = fc.nat(2);
  const step = fc.oneof(
    fc.record({ marker, id: fc.constantFrom("a", "b"), value: fc.constantFrom("1", "2", "3") }),
    fc.record({ marker, from: marker }),
  );
  const valuesOf = ({ decisions }, key) =>
    decisions[key] ? versionsOf(decisions[key]).map(({ value }) => value.points) : [];
  fc.assert(
    fc.property(fc.array(step, { maxLength: 20 }), (steps) => {
      const copies = [blank, blank, blank];
      const latest = {};
      for (const { marker: index, id, value, from } of steps) {
        const before = copies[index];
        copies[index] = id ? edited(`Marker ${index}`, before, set(id, value)) : merged(before, copies[from]);
        if (id && copies[index].decisions !== before.decisions) latest[`item:${id}`] = value;
      }
      const all = copies.reduce(merged);
      for (const [key, value] of Object.entries(latest)) {
        expect(valuesOf(all, key)).toContain(value);
        for (const copy of copies) expect(valuesOf(merged(copy, all), key)).toEqual(valuesOf(all, key));
      }
    }),
    { seed: 4, numRuns: 500 },
  );
});

test.each(["zero", "excused"])(
  "a finished mark and an unseen %s are a conflict, and a seen one is not",
  (outcome) => {
    const ana = edited("Ana", blank, REST, DONE);
    const bo = edited("Bo", blank, { type: "outcome", outcome });
    for (const both of [merged(ana, bo), merged(bo, ana)]) {
      expect(optionsIn(both)).toEqual([[`Bo: ${outcome}`, "Ana: neither: the mark stands"]]);
      const settled = edited("Ana", both, { type: "settle", key: "outcome", option: 2 }, DONE);
      for (const other of [ana, bo])
        expect(standing(merged(settled, other))).toMatchObject({ state: "done", total: "8" });
    }
    expect(optionsIn(merged(ana, edited("Bo", ana, { type: "outcome", outcome })))).toEqual([]);
  },
);
