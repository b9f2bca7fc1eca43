import fc from "fast-check";
import { expect, test } from "vitest";
import { LineIndex, normaliseLineEnds } from "../../../src/core/text/line-index";

test("every line end becomes LF", () => expect(normaliseLineEnds("a\r\nb\rc\n")).toBe("a\nb\nc\n"));

test("columns are UTF-16 units from 1", () =>
  expect(new LineIndex("a\n🐍b\nc").range({ start: 4, end: 7 })).toEqual({
    line: 2,
    column: 3,
    endLine: 3,
    endColumn: 2,
  }));

test("lines and offsets agree with splitting the text", () => {
  const property = fc.property(fc.string({ unit: fc.constantFrom("a", "\n") }), fc.nat(), (text, at) => {
    const lines = new LineIndex(text);
    const offset = at % (text.length + 1);
    expect(lines.lineAt(offset)).toBe(text.slice(0, offset).split("\n").length);
    expect(Array.from({ length: lines.count }, (_, index) => lines.lineText(index + 1))).toEqual(
      text.split("\n"),
    );
  });
  fc.assert(property, { seed: 1 });
});
