import fc from "fast-check";
import picomatch from "picomatch/posix";
import { expect, test } from "vitest";
import { namedBy } from "../../../src/core/rubric/marked-files";
import { safePattern } from "../../../src/core/text/pattern";
import { patternMatcher } from "../../../src/core/text/pattern-matcher";
import { trials } from "../../support/mutation";

const words = (list) => fc.constantFrom(...list.split(" "));
const joined = (piece, maxLength) => fc.array(piece, { maxLength }).map((pieces) => pieces.join(""));

const { pattern } = fc.letrec((tie) => ({
  pattern: fc
    .array(joined(tie("term"), 4), { minLength: 1, maxLength: 2 })
    .map((options) => options.join("|")),
  term: fc.oneof(words("^ $ \\b \\B"), {
    arbitrary: fc
      .tuple(tie("atom"), words("   * + ? *? {2} {0} {0,2} {2,} {1,3} {1,40}"))
      .map((pair) => pair.join("")),
    weight: 6,
  }),
  atom: fc.oneof(
    { maxDepth: 2 },
    words(String.raw`a A b . \d \w \W \s [ab] [^a] [] É \. \x61 \141 \c ] \u 😀`),
    fc
      .tuple(words("( (?: (?= (?! (?<= (?<!"), tie("pattern"))
      .map(([opening, inner]) => `(?:${opening}${inner}))`),
  ),
}));
const line = joined(fc.constantFrom(..."aaAb1 .é\\c😀"), 7);

test("a pattern matches what JavaScript's own engine matches", () =>
  fc.assert(
    fc.property(pattern, fc.array(line, { minLength: 4, maxLength: 4 }), (source, lines) => {
      for (const whole of [source, `^(?:${source})$`])
        expect(lines.map(patternMatcher(whole))).toEqual(
          lines.map((one) => new RegExp(whole, "i").test(one)),
        );
    }),
    trials(500),
  ));

test("a glob names what picomatch says that it does", () => {
  const glob = joined(words("a B .py * ** / ? [ab] [!a] {a,b} @(a|b) !(a) *(b) +(a|ab) ( ) + ! | { é"), 7);
  const path = joined(words("a a b A .py / . é ("), 5);
  fc.assert(
    fc.property(glob, fc.array(path, { minLength: 8 }), (rest, names) => {
      const paths = names.map((name) => `d/${name}`);
      const expected = picomatch(`d/${rest}`, { nocase: true, dot: true });
      expect(paths.map(namedBy([`d/${rest}`]))).toEqual(paths.map((one) => expected(one)));
    }),
    trials(500),
  );
});

// A backtracking engine would still be at each of these when the test's time runs out.
test.each([
  `${"a?".repeat(60)}${"a".repeat(60)}b`,
  `${"a*A*".repeat(8)}b`,
  `${"(a|a)".repeat(60)}b`,
  "(((\\b){9999}){9999}){9999}ab",
])("the pattern %s is accepted, and comes to an end", (source) => {
  const matches = patternMatcher(safePattern.parse(source));
  expect(["a".repeat(200), `${"a".repeat(150)}b ab`].map(matches)).toEqual([false, true]);
});

test.each([
  `${"*a".repeat(20)}*b.py`,
  "(a+)+b.py",
  `${"{a,a}".repeat(50)}*b.py`,
  "@(a|b)*a*a*a*a*a*a*a*a*b.py",
])("the glob %s comes to an end", (glob) =>
  expect(["a.py", "b.py"].map((end) => namedBy([glob])("a".repeat(200) + end))).toEqual([false, true]),
);

test.each(["a".repeat(70_000), `${"*(".repeat(9000)}a${")".repeat(9000)}`])(
  "a huge glob names nothing (%#)",
  (glob) => expect(namedBy([glob])("a")).toBe(false),
);

test.each([
  [String.raw`\b(\w+) \1\b`, undefined],
  [String.raw`(.*)(.*)\1\2b`, "has a back-reference"],
  [String.raw`(a)${"a?".repeat(40)}\1b`, "has a back-reference"],
  [String.raw`()(((\1){200}){200}){200}b`, "has a back-reference"],
  ["a".repeat(1001), "is longer than 1000"],
])("what cannot be matched in bounded time is refused (%#)", (source, fault) =>
  expect(safePattern.safeParse(source).error?.issues[0].message).toEqual(
    fault && expect.stringContaining(fault),
  ),
);

test("a back-reference still matches", () =>
  expect(["the The end", "the end"].map(patternMatcher(String.raw`\b(\w+) \1\b`))).toEqual([true, false]));
