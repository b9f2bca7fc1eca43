import { expect, test } from "vitest";
import { describeRubric } from "../../../src/core/rubric/describe";
import { after, DONE, judge, markOn, REST, set, standing, withFindings } from "../../support/marking";
import { presetText, rubricOf } from "../../support/rubric";

const [cs1, checkers, door] = ["cs1", "cpsc231-a5", "cpsc217-a1"].map((name) => rubricOf(presetText(name)));

test("cpsc231-a5 has the course's items and points", () => {
  const outline = describeRubric(checkers).sections.map(
    ({ id, max, items }) => `${id} ${max}: ${items.map((item) => `${item.id} ${item.max}`).join(", ")}`,
  );
  expect(outline).toEqual([
    "style 12: whitespace 1, names 3, no-globals 2, no-magic-numbers 2, nesting 2, arithmetic 1, booleans 1",
    "documentation 6: header-identity 1, header-description 2, inline-comments 3",
    "design 13: board-methods 2, method-length 3, single-task 3, methods-only 3, attributes 2",
    "functionality 28: load-game 4, save-game 4, enter-location 0.25, turn-colour 4, enter-direction 0.25, " +
      "move-destination 4, move-empty 2, move-bounds 2, move-happens 3, capture-destination 2, " +
      "capture-removes 2, pass-turn 0.25, win 0.25",
  ]);
});

test("cpsc217-a1 has the course's penalties and one condition", () => {
  const { sections, conditions, rules } = describeRubric(door);
  const style = sections.find(({ id }) => id === "style");
  const ids =
    "naming named-constants whitespace clear-expressions error-messages intuitive-menus abnormal-termination";
  expect(style.items).toMatchObject(ids.split(" ").map((id) => ({ id, max: "0", min: "-0.1", each: null })));
  expect(style.penaltyLimit).toBe("0.7");
  expect(conditions).toMatchObject([{ id: "runs", gates: "all" }]);
  expect(rules).not.toHaveProperty("nesting-depth");
});

test.each([
  ["20", cs1, []],
  ["59", checkers, []],
  ["57", checkers, [set("save-game", "half")]],
  ["31", checkers, [set("runs", "no")]],
  ["35.4", checkers, [set("uses-classes", "no")]],
  ["31", checkers, [set("runs", "no"), set("uses-classes", "no")]],
  ["4", door, []],
  ["0", door, [set("runs", "no")]],
  ["3.7", door, ["naming", "whitespace", "error-messages"].map((id) => set(id, "-0.1"))],
])("case %# comes to %s", (total, rubric, actions) =>
  expect(standing(after(withFindings(rubric), ...actions, REST, DONE)).total).toBe(total),
);

test("cpsc217-a1 charges three accepted bad names once", () => {
  const start = withFindings(door, Array(3).fill({ rule: "unclear-name", confidence: "suggested" }));
  const marked = after(start, judge("accepted", ...start.work.findings), REST, DONE);
  expect(standing(marked).total).toBe("3.9");
  expect(markOn(marked, "naming").evidence.map(({ state }) => state)).toEqual([
    "counted",
    "repeat",
    "repeat",
  ]);
});
