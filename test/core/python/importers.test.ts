import { expect, test } from "vitest";
import { checkSubmission } from "../../../src/core/check/check-submission";
import { SubmissionReader } from "../../../src/core/check/read-submission";
import { dependantsOf } from "../../../src/core/python/importers";
import { globalVariable } from "../../../src/core/rules/global-variable";
import { unusedName } from "../../../src/core/rules/unused-name";
import { parser } from "../../support/parser";

const filesOf = (texts) => Object.entries(texts).map(([path, text]) => ({ path, source: { text } }));
const active = (...rules) => rules.map((rule) => ({ rule, options: rule.options.parse({}) }));

function dependants(path, others) {
  const submission = new SubmissionReader(parser, filesOf({ [path]: "a = 1\n", ...others }), [], []);
  return dependantsOf(submission.fileAt(path), submission).map((file) => file.path);
}

test.each([
  ["maze.py", "import os, maze as walls\n"],
  ["maze.py", "if a: from maze import *\n"],
  ["maze.py", "Import maze\n"],
  ["Maze-1.py", "import Maze\n"],
  ["game/maze.py", "from game import (\n    maze,\n)\n"],
  ["game/maze.py", "from game.maze \\\n    import a\n"],
  ["game/__init__.py", "import game\n"],
])("%s is imported by %j", (path, text) => {
  expect(dependants(path, { "play.py": text })).toEqual(["play.py"]);
});

test("follows a chain of imports, even in a circle", () => {
  const others = { "b.py": "import maze, c\n", "c.py": "import b\n", "d.py": "from os import maze\n" };
  expect(dependants("maze.py", others)).toEqual(["b.py", "c.py"]);
});

test("rules parse only the files that may import the one being checked", () => {
  const texts = {
    "maze.py": "a = input()\nprint()\n",
    "b.py": "import os\nmaze = 1\n",
    "c.py": "import maze\n",
  };
  const files = filesOf(texts);
  const parsed = [];
  const watched = { parse: (text) => (parsed.push(text), parser.parse(text)) };
  checkSubmission(watched, files, active(globalVariable, unusedName), { wanted: files.slice(0, 1) });
  expect(parsed).toEqual([texts["maze.py"], texts["c.py"]]);
});

test("an unmarked draft does not make a global variable certain", () => {
  const [maze, draft] = filesOf({
    "maze.py": "a = input()\n",
    "b.py": "import maze\ndef c():\n    return maze.a\n",
  });
  const confidence = (marked, unmarked) =>
    checkSubmission(parser, marked, active(globalVariable), { unmarked })[0].findings[0].confidence;
  expect([confidence([maze], [draft]), confidence([maze, draft], [])]).toEqual(["suggested", "certain"]);
});
