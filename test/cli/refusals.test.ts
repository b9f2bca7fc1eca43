import { expect, test } from "vitest";
import { CLASS, rubricate } from "../support/command-line";
import { contentsOf, folderWith } from "../support/folder";

const BAD_RUBRIC = { "rubric.yaml": "format: 1\ntitle: Lab\nrules:\n  no-braek: true" };

test.each([
  ["chek", "unknown command 'chek'"],
  ["check --format xml", "Allowed choices are text, json"],
  ["check gone.py", "There is no file or folder gone.py."],
  ["check notes", "There are no Python files in notes.", { "notes/a.txt": "" }],
  ["check --rubric cs2", 'There is no preset or file "cs2". Did you mean "cs1"?'],
  [
    "check --format json",
    'rubric.yaml:4:3: error: There is no rule "no-braek". Did you mean "no-break"?',
    BAD_RUBRIC,
  ],
  ["rubric", "The rubric cannot be used.", BAD_RUBRIC],
  ["explain no-brake", 'Did you mean "no-break"?'],
  ["init", "already exists. It has been left as it is."],
  ["init cs2", 'There is no preset "cs2".'],
  ["status --class gone", "There is no folder"],
  ["status ilsa", 'There is no student "ilsa". Did you mean "ilse"?'],
  ["mark ilse", "Say what to record"],
  ["mark ilse --set output", '--set takes an id, "=" and a value, not "output".'],
  ["mark ilse --set runs=yes --set output=9", '"output" takes points from 0 to 8 or "half", not "9".'],
  ["mark ilse --set runs=yes --done", "Not done yet, with 1 thing left to decide: output."],
  ["mark ilse --zero --excuse", "cannot be used with"],
  ["mark ilse --rest", "is damaged", { "marks/ilse.json": "{" }],
  ["mark ilse --rest", "Not saved: cannot write", { marks: "a file" }],
])("%s is refused with %j, and changes nothing", async (args, message, files = {}) => {
  const folder = folderWith({ ...CLASS, ...files });
  const before = contentsOf(folder);
  expect(await rubricate(folder, args)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
  expect(contentsOf(folder)).toEqual(before);
});
