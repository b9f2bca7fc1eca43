import { expect, test } from "vitest";
import { decimal, parseAmount, parsePoints, points, pointsOf, sum } from "../../src/core/points";

test.each([
  ["2", "2"],
  [" +2.50 ", "2.5"],
  [".5", "0.5"],
  ["3.", "3"],
  ["0,25", "0.25"],
  ["0,125", "0.125"],
  ["1/4", "0.25"],
  ["-1 / 2", "-0.5"],
  ["−0.1", "-0.1"],
  ["-0", "0"],
  ["0.000000001", "0.000000001"],
])("%j is %s points", (typed, value) => expect(decimal(parsePoints(typed))).toBe(value));

test.each(["", "two", "1/3", "1/0", "1,000", "1e3", "1.2.3", "Infinity", "50%"])(
  "%j is not points",
  (typed) => expect(parsePoints(typed)).toBeUndefined(),
);

test("sums are exact", () => expect(decimal(sum([4, -0.1, -0.1, -0.1].map(points)))).toBe("3.7"));

test.each([
  ["60%", "35.4"],
  ["12,5 %", "7.375"],
  ["7", "7"],
])("%s of 59 is %s", (typed, value) => expect(decimal(pointsOf(parseAmount(typed), points(59)))).toBe(value));
