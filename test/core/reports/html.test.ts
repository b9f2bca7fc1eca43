import fc from "fast-check";
import { expect, test } from "vitest";
import { highlightedLines } from "../../../src/core/reports/highlight";
import { markup } from "../../../src/core/reports/html";

const shown = (content) => markup`${content}`.toString();

test("values stay text, and templates nest", () => {
  expect(shown([markup`<b title="${`"'`}">${"<i>&"}</b>`, null, false, 0])).toBe(
    '<b title="&quot;&#39;">&lt;i&gt;&amp;</b>0',
  );
});

test("control and bidi characters are spelt out, but not tabs or joiners", () => {
  expect(shown("a\u202Eb\0\r\t\u200D")).toBe("a⟨U+202E⟩b⟨U+0000⟩⟨U+000D⟩\t\u200D");
});

test("a string keeps its colour on each of its lines, and a mark wraps the colours", () => {
  const lines = highlightedLines('def f(): # 1\n  """a\nb""" + 7', [
    { line: 3, column: 8, endLine: 3, endColumn: 9 },
  ]);
  expect(lines.map(shown)).toEqual([
    '<span class="py-keyword">def</span> <span class="py-definition">f</span>(): <span class="py-comment"># 1</span>',
    '  <span class="py-string">&quot;&quot;&quot;a</span>',
    '<span class="py-string">b&quot;&quot;&quot;</span> + <mark><span class="py-literal">7</span></mark>',
  ]);
});

test("highlighting loses and adds no text", () => {
  const piece = fc.constantFrom("'", '"""', "f'{", "}", "#", "\n", "\\", "<b>", "if", " ", "7", "😀", "&");
  fc.assert(
    fc.property(fc.string({ unit: piece }), (text) => {
      const lines = highlightedLines(text).map((line) => shown(line).replace(/<[^>]*>/g, ""));
      expect(lines.join("\n")).toBe(shown(text));
    }),
    { seed: 1 },
  );
});
