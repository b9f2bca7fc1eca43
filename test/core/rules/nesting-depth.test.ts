import fc from "fast-check";
import { expect, test } from "vitest";
import { nestingDepth } from "../../../src/core/rules/nesting-depth";
import { check, findingsOf } from "../../support/check";

test("reports each block that first passes the limit, and nothing inside it", () => {
  const [finding] = check(
    nestingDepth,
    `while playing:
    «if» ready:
        for card in hand:
            pass
    «for» card in hand:
        pass
`,
    { max: 1 },
  );
  expect(finding.message).toContain("2 levels deep, and the limit is 1");
});

test("elif is no deeper than its if, but an if inside else is", () => {
  check(nestingDepth, "if a:\n    pass\nelif b:\n    pass\nelse:\n    «if» c:\n        pass\n", { max: 1 });
});

test("stands on the for of an async for", () => {
  check(nestingDepth, "async def go():\n    if a:\n        async «for» b in c:\n            pass\n", {
    max: 1,
  });
});

test("any stack of blocks is reported where its count passes the limit", () => {
  const levels = ["if a:", "while a:", "for a in b:"];
  const blocks = fc.array(fc.constantFrom(...levels, "with a:", "def go():", "class Deck:"), {
    maxLength: 12,
  });
  const property = fc.property(blocks, fc.integer({ min: 1, max: 4 }), (heads, max) => {
    const source = [...heads, "pass"].map((head, index) => " ".repeat(index) + head).join("\n");
    let depth = 0;
    const expected = heads.flatMap((head, index) => {
      if (/^(def|class)/.test(head)) depth = 0;
      return levels.includes(head) && ++depth === max + 1 ? [index + 1] : [];
    });
    expect(findingsOf(nestingDepth, source, { max }).map(({ line }) => line)).toEqual(expected);
  });
  fc.assert(property, { seed: 1 });
});
