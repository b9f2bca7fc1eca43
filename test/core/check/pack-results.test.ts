import { expect, test } from "vitest";
import { generateSubmissions } from "../../../bench/class/generate.mjs";
import { checkSubmission } from "../../../src/core/check/check-submission";
import { packResults, unpackResults } from "../../../src/core/check/pack-results";
import { findRule } from "../../../src/core/rules/registry";
import { parser } from "../../support/parser";

const rules = ["syntax-error", "magic-number", "global-variable", "unclear-name"]
  .map(findRule)
  .map((rule) => ({ rule, options: rule.options.parse({}) }));
const resultsOf = (texts) =>
  checkSubmission(
    parser,
    texts.map((text, index) => ({ path: `${index}.py`, source: { text } })),
    rules,
  );

test("all but the fixes survives packing", () => {
  const results = resultsOf(
    [...generateSubmissions(20)].map(({ contents }) => contents.replaceAll("\r", "")),
  );
  expect(results.flatMap(({ findings }) => findings).filter(({ fault }) => fault)).not.toEqual([]);
  expect(unpackResults(packResults(results))).toEqual(JSON.parse(JSON.stringify(results)));
});

test("a line is stored once, however many findings it has", () => {
  const results = resultsOf([`print(${"width * 37, ".repeat(2000)})\n`]);
  expect(results[0].findings).toHaveLength(2000);
  expect(packResults(results).length).toBeLessThan(200_000);
});
