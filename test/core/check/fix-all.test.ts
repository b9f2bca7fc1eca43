import { expect, test } from "vitest";
import { withAllAlike } from "../../../src/core/check/fix-all";
import { applyEdits } from "../../../src/core/text/span";

const fixable = (start, end, { rule = "one", ...fix } = {}) => ({
  rule,
  fixes: () => [{ title: "Mend", edits: [{ start, end, text: "_" }], ...fix }],
});

test.each([
  ["alike", [fixable(4, 5), fixable(0, 1)], "Mend (all 2)", "_bcd_f"],
  ["some overlapping", [fixable(0, 3), fixable(1, 2), fixable(4, 5)], "Mend (all 2)", "_d_f"],
  ["of other rules", [fixable(0, 1), fixable(4, 5, { rule: "two" })], "Mend", "_bcdef"],
  ["with other titles", [fixable(0, 1), fixable(4, 5, { title: "Drop" })], "Mend", "_bcdef"],
  ["that invent a name", [fixable(0, 1, { placeholder: "NAME" }), fixable(4, 5)], "Mend", "_bcdef"],
])("the widest of fixes %s", (_, findings, title, text) => {
  const widest = withAllAlike(findings[0], findings).at(-1);
  expect([widest.title, applyEdits("abcdef", widest.edits)]).toEqual([title, text]);
});
