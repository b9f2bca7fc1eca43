import { expect, test } from "vitest";
import { UnicodePattern } from "../../../src/core/text/unicode-pattern";

const ASCII = String.fromCharCode(...Array(128).keys());
const PROPERTIES = ["L", "Lu", "Ll", "Lo", "M", "N", "sc=Han", "sc=Hangul", "sc=Hiragana", "sc=Katakana"];
const SHAPES = ["P", "[P]", "[^P]", "[\\]P_-]+", "\\[?P{2}", "(?<!P).", "(P)(?!\\1)P"];

test.each(PROPERTIES)("a pattern with \\p{%s} answers as the plain expression does", (property) => {
  for (const shape of SHAPES) {
    const source = shape.replaceAll("P", `\\p{${property}}`);
    for (const flags of ["g", "gi"]) {
      const pattern = new UnicodePattern(source, flags);
      for (const text of [ASCII, `${ASCII}Ée\u0301ß名한ひカ٣𝒜`, ""]) {
        expect(pattern.allIn(text), source).toEqual(text.match(new RegExp(source, `${flags}u`)) ?? []);
      }
    }
  }
});

test("a property whose ASCII members are not known is refused", () => {
  expect(() => new UnicodePattern("\\p{P}").test("a.")).toThrow("\\p{P}");
});
