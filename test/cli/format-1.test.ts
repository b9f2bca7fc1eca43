import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { jsonFrom } from "../support/command-line";

// Markers keep folders like this one for years. If this fails, mend the program and leave the fixture as it is.
const CLASS = fileURLToPath(new URL("../fixtures/format-1", import.meta.url));

test("a class of format 1 opens with the same states and totals", async () => {
  const { students } = await jsonFrom(CLASS, "status");
  expect(students.map(({ id, state, total, grade }) => [id, state, total, grade])).toEqual([
    ["anouk", "done", "11.5", "A"],
    ["bashir", "done", "6.75", "C"],
    ["cosima", "done", "2.5", "F"],
    ["dagny", "in-progress", null, null],
    ["emeric", "stale", null, null],
    ["fenna", "done", "0", "F"],
    ["goran", "excused", null, null],
    ["hesper", "unmarked", null, null],
  ]);
});

test("its verdicts still belong to their findings", async () => {
  const [{ score }] = (await jsonFrom(CLASS, "status anouk")).students;
  const { evidence } = score.sections[1].items[0];
  expect(evidence.map(({ line, state }) => [line, state])).toEqual([
    [4, "counted"],
    [8, "dismissed"],
  ]);
});
