import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RULES } from "../../src/core/rules/registry";
import { BREAKS, CLEAN, jsonFrom } from "../support/command-line";
import { folderWith, writeFiles } from "../support/folder";

test("the corpus script shows what changed since the saved run", () => {
  const folder = folderWith({ "a.py": BREAKS, "b.py": CLEAN });
  const scratch = folderWith({ "rubric.yaml": "format: 1\ntitle: Loops\nrules: { no-break: true }\n" });
  const args = ["scripts/corpus.mjs", folder, "--rubric", scratch, "--saved-run", join(scratch, "run.json")];
  const corpus = (...more) => execFileSync(process.execPath, [...args, ...more], { encoding: "utf8" });

  expect(corpus()).toContain("Saved 1 findings");
  writeFiles(folder, { "a.py": CLEAN, "b.py": BREAKS });
  expect(corpus()).toMatch(/^no-break: 1 new, 1 gone, 0 changed\n {2}- a\.py:2:5 .*\n {2}\+ b\.py:2:5 .*\n$/);
  corpus("--save");
  expect(corpus()).toBe("No finding has changed since the saved run.\n");
});

test("its default rubric has every rule on", async () => {
  const { rules } = await jsonFrom(".", "rubric --rubric scripts/every-rule.rubric.yaml");
  expect(Object.keys(rules)).toEqual(RULES.map(({ id }) => id));
});
