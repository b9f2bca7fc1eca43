import fc from "fast-check";
import { expect, test } from "vitest";
import { checkSubmission } from "../../../src/core/check/check-submission";
import { sourceFromText } from "../../../src/core/python/source";
import { fileName } from "../../../src/core/rules/file-name";
import { findingsOf } from "../../support/check";
import { parser } from "../../support/parser";

const findingsFor = (paths, names = ["maze.py"]) =>
  findingsOf(fileName, Object.fromEntries(paths.map((path) => [path, "print()\n"])), { names });

test.each([
  "maze.py",
  "My Work/maze.py",
  "maze-2.py",
  "maze-0b1c2d3e-1111-4222-8333-444455556666.py",
  "tuiasopotevita_501_77002_maze.py",
  "tuiasopotevita_LATE_501_77002_maze-1.py",
  "anon_Qz81k_77002_maze.py",
  "Tevita Tuiasopo_5150_assignsubmission_file_maze.py",
  "Lab_2_t_tuiasopo_attempt_2024-02-01-09-30-00_maze.py",
  "5150-808 - Tevita Tuiasopo - Feb 1, 2024 930 AM - maze.py",
  "5150-808 - Tevita Tuiasopo- 1 févr. 2024 15 h 59 - maze.py",
])("accepts %s", (path) => {
  expect(findingsFor([path])).toEqual([]);
});

test.each([
  ["Maze.py", "capital letters"],
  ["tuiasopotevita_501_77002_Maze.py", "capital letters"],
  ["maze.py.py", "ending twice"],
  ["maze (1).py", "name of a copy"],
  ["maze - Copy.py", "name of a copy"],
  ["maze .py", "spaces"],
  ["maze.py.txt", "wrong ending"],
  ["maze-8.py", "If maze-8.py is that file"],
  ["my_maze.py", "there is none"],
  ["amaze.py", "there is none"],
])("names the fault of %s", (path, fault) => {
  expect(findingsFor([path])).toMatchObject([
    { line: 1, confidence: "certain", subject: "maze.py", message: expect.stringContaining(fault) },
  ]);
});

test("reports each missing name once, on the first file", () => {
  expect(findingsFor(["a.py", "b.py"], ["b.py", "c.py", "notes.txt"])).toMatchObject([
    { path: "a.py", subject: "c.py" },
    { path: "a.py", subject: "notes.txt" },
  ]);
});

test("a required folder counts", () => {
  expect(findingsFor(["work/game/maze.py"], ["game/maze.py"])).toEqual([]);
  expect(findingsFor(["maze.py"], ["game/maze.py"])[0].message).toContain("wrong folder");
});

test("a file that cannot be read is not missing", () => {
  const files = [
    { path: "maze.py", source: { error: "The file is empty." } },
    { path: "other.py", source: sourceFromText("print()\n", "other.py") },
  ];
  const results = checkSubmission(parser, files, [{ rule: fileName, options: { names: ["maze.py"] } }]);
  expect(results.flatMap(({ findings }) => findings)).toEqual([]);
});

test("the exact name is always accepted, in either Unicode form", () => {
  const names = fc.stringMatching(/^[a-zé1-9_ -]{1,20}$/).map((stem) => `${stem}.py`);
  fc.assert(
    fc.property(names, (name) => findingsFor([name.normalize("NFD")], [name]).length === 0),
    { seed: 1, numRuns: 50 },
  );
});
