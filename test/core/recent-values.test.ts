import { expect, test } from "vitest";
import { RecentValues } from "../../src/core/recent-values";

test("keeps what is asked for again and again, and drops the rest", () => {
  const values = new RecentValues(100);
  const made = [];
  const ask = (text) => values.get(text, () => (made.push(text), { text })).text;
  for (let count = 0; count < 100; count++) {
    expect([ask("often"), ask(`once ${count}`)]).toEqual(["often", `once ${count}`]);
  }
  ask("once 0");
  ask("once 99");
  expect(made.filter((text) => ["often", "once 0", "once 99"].includes(text))).toEqual([
    "often",
    "once 0",
    "once 99",
    "once 0",
  ]);
});
