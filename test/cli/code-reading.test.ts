import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonFrom, rubricate } from "../support/command-line";
import { contentsOf, folderWith, writeFiles } from "../support/folder";

const RUBRIC = "format: 1\ntitle: Lab\nrules: { no-break: true }\n";
const LOOP = "while input() != 'stop':\n    print('again')\n    break\n";

test("init writes the starter code and the answers template, and a filled-in one is read", async () => {
  const folder = folderWith();
  expect((await rubricate(folder, "init code-reading")).stdout).toContain(
    "rubric.yaml, starter/mastermind.py and starter/answers.md",
  );
  const given = (name) => readFileSync(join(folder, "starter", name), "utf8");
  writeFiles(folder, {
    "submissions/ilse/mastermind.py": given("mastermind.py"),
    "submissions/ilse/Answers.md": given("answers.md").replace("## 2.", "Pegs would vanish.\n## 2."),
  });
  const { sections } = (await jsonFrom(folder, "status ilse")).students[0].score;
  const [comments, questions, extension] = sections.map(({ items }) => items);
  expect(questions.map(({ answer }) => answer)).toEqual(["Pegs would vanish.", null, null, null, null, null]);
  expect(comments.find(({ id }) => id === "comment-coverage").evidence).not.toEqual([]);
  expect(extension.flatMap(({ evidence }) => evidence)).toEqual([]);
});

test("init writes nothing if one of its files is there already", async () => {
  const folder = folderWith({ "starter/answers.md": "Mine" });
  const before = contentsOf(folder);
  expect((await rubricate(folder, "init code-reading")).status).toBe(2);
  expect(contentsOf(folder)).toEqual(before);
});

test.each(["given", "[given/loop.py]", "given\\loop.py"])(
  "starter: %s is found from the rubric that names it",
  async (starter) => {
    const folder = folderWith({
      "course/base.yaml": `${RUBRIC}starter: ${starter}\n`,
      "course/given/loop.py": LOOP,
      "rubric.yaml": "format: 1\ntitle: Lab\nextends: course/base.yaml\n",
      "lab.py": `${LOOP}for _ in input():\n    break\n`,
    });
    expect((await jsonFrom(folder, "check lab.py")).files[0].findings.map(({ line }) => line)).toEqual([5]);
  },
);

test("missing starter code is an error in the rubric, so that nobody is charged for it", async () => {
  const { status, stderr } = await rubricate(
    folderWith({ "rubric.yaml": `${RUBRIC}starter: given.py\n` }),
    "rubric",
  );
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining("rubric.yaml:4:10: error: There is no file or folder given.py."),
  ]);
});

test("the markers' file is validated with the rubric, and never printed with it", async () => {
  const folder = folderWith({
    "rubric.yaml": "format: 1\ntitle: Lab\nextends: code-reading\n",
    "rubric.marker.yaml": "format: 1\nanswers:\n  trace: Two are exact\n",
  });
  expect(await rubricate(folder, "rubric --format json")).toMatchObject({
    status: 0,
    stdout: expect.not.stringContaining("Two are"),
  });
  writeFiles(folder, { "rubric.marker.yaml": "format: 1\nanswers:\n  trase: Two are exact\n" });
  expect((await rubricate(folder, "rubric")).stderr).toContain(
    'rubric.marker.yaml:3:3: error: The rubric has no item "trase". Did you mean "trace"?',
  );
});
