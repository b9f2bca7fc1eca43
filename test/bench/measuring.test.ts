import { TextDocument } from "vscode-languageserver-textdocument";
import { expect, test } from "vitest";
import { atLeast, atMost, row } from "../../bench/report.mjs";
import { median, percentile } from "../../bench/timing.mjs";
import { draftOf, keystrokes } from "../../bench/typing.mjs";

test("typing never repeats a text, and puts each line back as it was", () => {
  const draft = draftOf(300, 1);
  const program = (text) => text.replace(/# Draft \d+$/, "");
  const document = TextDocument.create("file:///program.py", "python", 0, draft);
  const seen = new Set([draft]);
  for (const changes of keystrokes(draft, 1)) {
    const startsLine = changes.length > 1;
    if (startsLine) expect(program(document.getText())).toBe(program(draft));
    if (seen.size > 1000) break;
    TextDocument.update(document, changes, seen.size);
    expect(seen.has(document.getText())).toBe(false);
    seen.add(document.getText());
  }
  expect(document.lineCount).toBe(300);
});

test("medians and percentiles", () => {
  expect(median([30, 4, 200])).toBe(30);
  expect(median([30, 4, 200, 10])).toBe(20);
  const hundredDown = Array.from({ length: 100 }, (_, index) => 100 - index);
  expect(percentile(hundredDown, 0.95)).toBe(95);
});

test.each([
  [4, atMost(4), "met"],
  [4.1, atMost(4), "missed"],
  [6, atLeast(6), "met"],
  [5.9, atLeast(6), "missed"],
  [NaN, atMost(4), "skipped"],
])("%d against %o is %s", (value, target, verdict) => {
  expect(row("A ratio", value, "times", { target }).verdict).toBe(verdict);
});
