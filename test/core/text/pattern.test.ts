import fc from "fast-check";
import picomatch from "picomatch/posix";
import { expect, test } from "vitest";
import { namedBy } from "../../../src/core/rubric/marked-files";
import { safePattern } from "../../../src/core/text/pattern";
import { PatternTooSlow } from "../../../src/core/text/pattern-budget";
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

function isTooSlow(work) {
  try {
    work();
    return false;
  } catch (error) {
    return error instanceof PatternTooSlow;
  }
}

test("so does one with back-references", () => {
  const references = words(String.raw`\1 \2 \1+ \2? (?<=\1) (?<=\3(.)) (?!\1) (?:(a)|b\3)+`);
  const source = fc
    .tuple(pattern, words(" * +? {2}"), pattern, joined(references, 2), pattern)
    .map(([first, turns, second, back, last]) => `(${first})${turns}(?=(${second}))${back}(${last})\\1`)
    .filter((one) => one.length < 120);
  fc.assert(
    fc.property(source, fc.array(line, { minLength: 4, maxLength: 4 }), (one, lines) => {
      for (const whole of [one, `^${one}$`]) {
        // Some of these have too many ways for either engine.
        fc.pre(!isTooSlow(() => lines.map(patternMatcher(whole))));
        expect(lines.map(patternMatcher(whole))).toEqual(
          lines.map((text) => new RegExp(whole, "i").test(text)),
        );
      }
    }),
    trials(300),
  );
});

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

test.each(["a".repeat(60_000), "a".repeat(70_000), `${"*(".repeat(9000)}a${")".repeat(9000)}`])(
  "a huge glob names nothing (%#)",
  (glob) => expect(namedBy([glob])("a")).toBe(false),
);

const NAMES = Array.from({ length: 400 }, (_, n) => `tutor${n}x`);

test("a long list of alternatives is matched, as a pattern and as a glob", () => {
  const matches = patternMatcher(safePattern.parse(NAMES.join("|")));
  expect(["TA: Tutor399x", "TA: tutor400x"].map(matches)).toEqual([true, false]);
  expect(["tutor399x.py", "tutor400x.py"].map(namedBy([`{${NAMES}}.py`]))).toEqual([true, false]);
});

test.each([
  [String.raw`\b(\w+) \1\b`, "the The end", "the end"],
  [String.raw`(\w+)\s+.*\1$`, "Room 12 is my room", "Room 12 is ".repeat(18) + "."],
  [String.raw`(.+)(.+)\1\2!`, "abcabc!", "the quick brown fox jumps over the dog ".repeat(5)],
  [String.raw`(é)\1(s)\2`, "éÉsS", "éÉsſ"],
  ["(?-i:T)(?s:.)a", "T\nA", "t\nA"],
  [String.raw`(?:(?<x>a)|(?<x>b))\k<x>`, "bB", "ba"],
])("%s matches one line and not another", (source, ...lines) =>
  expect(lines.map(patternMatcher(source))).toEqual([true, false]),
);

test.each([
  String.raw`(a)${"a?".repeat(40)}\1b`,
  String.raw`()(((\1){200}){200}){200}b`,
  `${"(".repeat(5000)}b${")".repeat(5000)}`,
])("what would take too long is accepted, and gives no answer (%#)", (source) => {
  const matches = patternMatcher(safePattern.parse(source));
  expect(() => matches("a".repeat(200))).toThrow(PatternTooSlow);
});
