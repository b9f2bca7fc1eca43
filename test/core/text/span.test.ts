import { expect, test } from "vitest";
import { applyEdits } from "../../../src/core/text/span";

test("edits apply in any order, and insertions at one place keep theirs", () => {
  const edits = [
    [2, 3, "C"],
    [0, 1, "A"],
    [0, 0, "1"],
    [0, 0, "2"],
  ].map(([start, end, text]) => ({ start, end, text }));
  expect(applyEdits("abcd", edits)).toBe("12AbCd");
});
