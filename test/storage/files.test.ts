import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readRoll } from "../../src/storage/roll";
import { findClass, findRubric } from "../../src/storage/class-folder";
import { rubricCache } from "../../src/storage/rubric-files";
import { hashOf, readSource, submittedFiles } from "../../src/storage/submission-files";
import { folderWith, writeFiles } from "../support/folder";

const TEXT = 'print("café")\npass\n';
const hash = (files) => hashOf(submittedFiles(folderWith(files)));

test.each([
  ["CRLF", true, { "a.py": TEXT.replaceAll("\n", "\r\n") }],
  ["a BOM", true, { "a.py": `\uFEFF${TEXT}` }],
  ["UTF-16", true, { "a.py": Buffer.from(`\uFEFF${TEXT}`, "utf16le") }],
  ["Latin-1", true, { "a.py": Buffer.from(TEXT, "latin1") }],
  ["clutter", true, { "a.py": TEXT, ".DS_Store": "", "__pycache__/a.pyc": "", "env/pyvenv.cfg": "" }],
  ["an edit", false, { "a.py": `${TEXT}pass\n` }],
  ["a new name", false, { "b.py": TEXT }],
  ["another file", false, { "a.py": TEXT, "notes.txt": "" }],
])("with %s, it is %s that the work is the same", (_, same, files) =>
  expect(hash(files) === hash({ "a.py": TEXT })).toBe(same),
);

test("a link in a submission is listed and not followed", () => {
  const folder = folderWith({ "key.py": TEXT, "ilse/a.py": TEXT });
  symlinkSync(join(folder, "key.py"), join(folder, "ilse", "b.py"));
  expect(submittedFiles(join(folder, "ilse")).map(readSource)).toEqual([
    { text: TEXT },
    { error: "This is a link to another file, not a program." },
  ]);
});

test.each([
  ["own/deep", "own"],
  ["other", ""],
  ["submissions/ilse", ""],
  ["submissions/ilse/submissions/me", ""],
])("the rubric for %s is in %j", (folder, expected) => {
  const root = folderWith({ "rubric.yaml": "", "own/rubric.yaml": "", "submissions/ilse/rubric.yaml": "" });
  expect(findRubric(join(root, folder))).toBe(join(root, expected, "rubric.yaml"));
});

test("a class is found from inside, and lists everyone with work or marks", () => {
  const paths = [
    "rubric.yaml",
    "submissions/s10/a.py",
    "submissions/s9/a.py",
    "submissions/stray.py",
    "marks/s2.json",
    "marks/s9.json",
  ];
  const root = folderWith(Object.fromEntries(paths.map((path) => [path, ""])));
  expect(["marks", "submissions/s9"].map((folder) => findClass(join(root, folder)))).toEqual([root, root]);
  expect(readRoll(root).students).toEqual(["s2", "s9", "s10"]);
});

test("a rubric is loaded again only when it or its base changes", () => {
  const root = folderWith({
    "lab/rubric.yaml": "format: 1\nextends: ../base.yaml",
    "base.yaml": "format: 1\ntitle: Old",
  });
  const cache = rubricCache();
  const load = () => cache(join(root, "lab", "rubric.yaml"));
  expect(load()).toBe(load());
  writeFiles(root, { "base.yaml": "format: 1\ntitle: New" });
  expect(load().rubric.title).toBe("New");
});
