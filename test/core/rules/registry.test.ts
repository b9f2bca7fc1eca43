import { describe, expect, test } from "vitest";
import { RULES } from "../../../src/core/rules/registry";
import { findingsOf } from "../../support/check";

test("rule ids are unique", () => {
  expect(new Set(RULES.map((rule) => rule.id)).size).toBe(RULES.length);
});

describe.each(RULES)("$id", (rule) => {
  test("reports its `before` example and not its `after`", () => {
    const saved = (example) => ({ [rule.exampleNames?.[example] ?? "program.py"]: rule[example] });
    expect(findingsOf(rule, saved("before"), rule.exampleOptions)).not.toEqual([]);
    expect(findingsOf(rule, saved("after"), rule.exampleOptions)).toEqual([]);
  });

  test("has a default and a description for every option", () => {
    expect(rule.options.safeParse({}).success).toBe(true);
    expect(Object.keys(rule.options.shape).filter((name) => !rule.options.shape[name].description)).toEqual(
      [],
    );
  });
});
