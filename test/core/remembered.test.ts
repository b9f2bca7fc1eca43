import { expect, test } from "vitest";
import { remembered } from "../../src/core/remembered";

test("the work is done once for each owner, also when it gives nothing", () => {
  const asked = [];
  const ask = remembered(({ name }) => void asked.push(name));
  const [first, second] = [{ name: "first" }, { name: "second" }];
  for (const owner of [first, second, first, second]) ask(owner);
  expect(asked).toEqual(["first", "second"]);
});

test("neither another question nor a changed copy of the owner gets the answer", () => {
  const double = remembered(({ size }) => size * 2);
  const half = remembered(({ size }) => size / 2);
  const owner = { size: 4 };
  expect([double(owner), half(owner), double({ ...owner, size: 5 })]).toEqual([8, 2, 10]);
});
