import fc from "fast-check";
import { expect, test } from "vitest";
import { parseMarksFile, serialiseMarksFile } from "../../../src/core/marking/marks-file";
import { revert } from "../../../src/core/marking/perform";
import { score } from "../../../src/core/marking/score";
import { decimal, points, sum } from "../../../src/core/points";
import { Refusal } from "../../../src/core/refusal";
import { after, DONE, judge, MARKER, REST, set, standing, withFindings } from "../../support/marking";
import { named, rubricOf } from "../../support/rubric";

const RULES = ["no-break", "no-exit", "nesting-depth"];
const oneOf = fc.constantFrom;
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const size = oneOf(0.1, 0.25, 1, 3);

const item = fc
  .tuple(
    oneOf("points", "points", "penalty", "bonus"),
    size,
    fc.record({ rules: fc.subarray(RULES), each: maybe(size), review: fc.boolean() }),
  )
  .map(([kind, worth, keys]) => ({ [kind]: worth, ...keys }));
const section = fc.record({
  items: fc.array(item, { minLength: 1, maxLength: 3 }),
  max: maybe(size),
  penaltyLimit: maybe(size),
});
const rubric = fc
  .record({
    sections: fc.array(section, { minLength: 1, maxLength: 2 }),
    condition: oneOf({ gates: "all" }, { gates: "s0" }, { cap: "60%" }),
    cap: maybe(oneOf(2, "105%")),
    late: fc.record({ due: oneOf("2031-03-01"), penalty: oneOf(1, "30%"), of: oneOf("max", "earned") }),
  })
  .map(({ sections, condition, ...keys }) => ({
    ...keys,
    rules: Object.fromEntries(RULES.map((id) => [id, true])),
    conditions: [named("runs", condition)],
    sections: sections.map((one, s) =>
      named(`s${s}`, { ...one, items: one.items.map((keys, i) => named(`i${s}${i}`, keys)) }),
    ),
  }));
const finding = fc.record({
  rule: oneOf(...RULES),
  confidence: oneOf("certain", "suggested"),
  fault: maybe(oneOf("a", "b")),
});
const action = fc.oneof(
  fc
    .tuple(oneOf("i00", "i01", "i10"), oneOf("full", "none", "0.1", "-0.1", "proposal", null))
    .map(([id, value]) => set(id, value)),
  oneOf(REST, DONE, set("runs", "no"), { type: "submitted", time: "2031-03-03" }),
  fc.record({ type: oneOf("judge-suggestions"), verdict: oneOf("accepted", "dismissed") }),
  fc.record({ type: oneOf("adjust"), points: oneOf("-2", "0.3", "50"), reason: oneOf("Agreed") }),
  fc.record({ type: oneOf("comment"), text: fc.string({ unit: "binary" }) }),
);

function attempt(assessment, next) {
  try {
    return after(assessment, next);
  } catch (error) {
    if (error instanceof Refusal) return assessment;
    throw error;
  }
}

function always(holds) {
  const property = fc.property(
    rubric,
    fc.array(finding),
    fc.array(action),
    action,
    (written, findings, actions, next) => {
      holds(actions.reduce(attempt, withFindings(rubricOf(written), findings)), next);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 250 });
}

test("the total is within bounds, and the steps add up to it", () =>
  always((assessment) => {
    const { total, max, steps, sections } = score(assessment);
    const bonuses = sections.flatMap(({ items }) => items).filter(({ kind }) => kind === "bonus");
    expect(Number(total)).toBeGreaterThanOrEqual(0);
    expect(points(total).lte(sum([max, ...bonuses.map((bonus) => bonus.max)].map(points)))).toBe(true);
    expect(decimal(sum(steps.map(({ change }) => points(change))))).toBe(total);
  }));

test("dismissing a finding never lowers the total", () =>
  always((assessment) => {
    const total = (one) => Number(score(after(one, REST)).total);
    for (const one of assessment.work.findings)
      expect(total(after(assessment, judge("dismissed", one)))).toBeGreaterThanOrEqual(total(assessment));
  }));

test("the rest leaves nothing in the way of Done", () =>
  always((assessment) => expect(standing(after(assessment, REST, DONE)).state).toBe("done")));

test("marks survive a write and a read", () =>
  always(({ decisions }) =>
    expect(parseMarksFile(serialiseMarksFile({ student: "s", decisions }), "s").decisions).toEqual(decisions),
  ));

test("undo brings back the same mark", () =>
  always((assessment, next) => {
    const edited = attempt(assessment, next);
    const decisions = revert({ before: assessment.decisions, after: edited.decisions }, edited, MARKER);
    expect(standing({ ...assessment, decisions })).toEqual(standing(assessment));
  }));
