import { expect, test } from "vitest";
import { counted, didYouMean, listed } from "../../../src/core/text/wording";

test("counts and lists read as English", () => {
  expect([0, 1, 2].map((count) => counted(count, "day"))).toEqual(["0 days", "1 day", "2 days"]);
  expect([[], ["a"], ["a", "b", "c"]].map((words) => listed(words))).toEqual(["", "a", "a, b and c"]);
});

test.each([
  ["titel", ' Did you mean "title"?'],
  ["Penalty_Limit", ' Did you mean "penaltyLimit"?'],
  ["limit", ' Did you mean "penaltyLimit"?'],
  ["colour", " Choose from id, title or penaltyLimit."],
])("the hint for %s", (typed, hint) => expect(didYouMean(typed, ["id", "title", "penaltyLimit"])).toBe(hint));

test("many choices are not listed", () => expect(didYouMean("colour", [..."abcdefghijklmnop"])).toBe(""));
