import fc from "fast-check";
import { DONE, REST, set } from "./marking";
import { named } from "./rubric";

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
export const rubric = fc
  .record({
    sections: fc.array(section, { minLength: 1, maxLength: 2 }),
    condition: oneOf({ gates: "all" }, { gates: "s0" }, { cap: "60%" }),
    cap: maybe(oneOf(2, "105%")),
    grades: maybe(
      oneOf([
        { from: 0, grade: "F" },
        { from: 0.05, grade: "P" },
      ]),
    ),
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
export const finding = fc.record({
  rule: oneOf(...RULES),
  confidence: oneOf("certain", "suggested"),
  fault: maybe(oneOf("a", "b")),
});
export const action = fc.oneof(
  fc
    .tuple(oneOf("i00", "i01", "i10"), oneOf("full", "none", "0.1", "-0.1", "proposal", null))
    .map(([id, value]) => set(id, value)),
  oneOf(REST, DONE, set("runs", "no"), { type: "submitted", time: "2031-03-03" }),
  oneOf(
    set("runs", "yes"),
    { type: "extension", time: "2031-03-02" },
    { type: "submitted", time: "2031-03-09" },
  ),
  fc.record({ type: oneOf("judge-suggestions"), verdict: oneOf("accepted", "dismissed") }),
  fc.record({ type: oneOf("adjust"), points: oneOf("-2", "0.3", "50"), reason: oneOf("Agreed") }),
  fc.record({ type: oneOf("comment"), text: fc.string({ unit: "binary" }) }),
);
