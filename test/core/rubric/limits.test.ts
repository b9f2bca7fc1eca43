import { expect, test } from "vitest";
import { headed, resolved } from "../../support/rubric";

const times = (count, text) => Array.from({ length: count }, (_, n) => text(n)).join("");
const messages = (body) => resolved(headed(body)).problems.map(({ message }) => message);

test.each([
  ["many aliases", `x: &a 1\ny: [${"*a,".repeat(60_000)}]`],
  ["aliases of aliases", `a0: &a0 [1, 1]\n${times(39, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]\n`)}`],
  ["aliases of a long text", `description: &a ${"x".repeat(500_000)}\nfiles: [${"*a,".repeat(3000)}]`],
  ["aliases of a long key", `x: &a\n  ? ${"x".repeat(500_000)}\n  : 1\nfiles: [${"*a,".repeat(2000)}]`],
  ["many keys", times(90_000, (n) => `k${n}: 1\n`)],
  ["nested lists", `x:\n${"- ".repeat(290_000)}`],
  ["many brackets", `x: ${"[".repeat(500_000)}`],
])("a rubric of %s is refused", (_, body) =>
  expect(messages(body)).toEqual(["The rubric is too large or too deeply nested."]),
);

test.each([
  ["40,000 values", `files:\n${times(40_000, (n) => `  - f${n}.py # a\n`)}`, 40_000],
  [
    "a long text with many aliases",
    `description: &a ${"x".repeat(20_000)}\nfiles: [${"*a,".repeat(200)}]`,
    200,
  ],
])("a rubric of %s opens", (_, body, count) =>
  expect(resolved(headed(body)).rubric.files).toHaveLength(count),
);

test("an alias stands for the last anchor of its name before it", () =>
  expect(resolved(headed("files: [&a one.py, *a, &a two.py, *a]")).rubric.files).toEqual([
    ...["one.py", "one.py", "two.py", "two.py"],
  ]));

test("each repeated key is reported, at any depth", () =>
  expect(
    resolved(headed("rules: { no-break: true,\n  no-break: false }\ntitle: Again")).problems,
  ).toMatchObject([
    { line: 4, column: 3, message: "This key is written twice. Keep one." },
    { line: 5, column: 1 },
  ]));

test("only the first hundred slips get a hint", () => {
  const sections = "sections: [{ id: s, title: S, items: [{ id: output, title: O, points: 1 }] }]";
  const all = messages(
    `${sections}\nscenarios: [{ id: a, title: A, steps: [type: a], items: [${"outpt,".repeat(150)}] }]`,
  );
  expect([all.length, all.filter((one) => one.includes("Did you mean")).length]).toEqual([150, 100]);
});
