import { expect, test } from "vitest";
import { impactOn, impactSummary } from "../../../src/core/marking/impact";
import { after, DONE, REST, set, standing, withFindings } from "../../support/marking";
import { named, rubricOf } from "../../support/rubric";

const rubricWith = (...items) => rubricOf({ sections: [named("all", { items })] });
const saved = rubricWith(named("a", { points: 4 }), named("b", { points: 2 }));

function impact(edited, ...actions) {
  const marked = after(withFindings(saved), ...actions);
  return impactOn(standing(marked), standing({ ...marked, rubric: edited }));
}

test("an edit of points moves full marks, and reopens a mark that no longer fits", () => {
  const edited = rubricWith(named("a", { points: 2.5 }), named("b", { points: 2 }));
  const impacts = [impact(edited, REST, DONE), impact(edited, set("a", "3"), REST, DONE)];
  expect(impacts).toMatchObject([
    { from: "6 / 6", to: "4.5 / 4.5", difference: "-1.5", opened: [] },
    { from: "5 / 6", difference: "-3", opened: ["A"] },
  ]);
  expect(impactSummary(impacts)).toBe("This edit would move 2 marks (-3 to -1.5) and reopen 1");
});

test("a new title moves nothing, and nothing moves an unmarked student", () => {
  expect(
    impact(rubricWith(named("a", { points: 4, title: "New" }), named("b", { points: 2 })), REST, DONE),
  ).toBeUndefined();
  expect(impact(rubricWith(named("a", { points: 9 })))).toBeUndefined();
  expect(impactSummary([])).toBe("This edit would move no mark");
});
