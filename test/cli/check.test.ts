import { expect, test } from "vitest";
import { BREAKS, CLASS, CLEAN, jsonFrom, LAB, rubricate, VAGUE } from "../support/command-line";
import { folderWith } from "../support/folder";

const labWith = (files) => folderWith({ "rubric.yaml": LAB, ...files });

test("JSON lists every file, with columns in UTF-16 units after a BOM", async () => {
  const folder = labWith({ "a.py": '\uFEFFwhile "🐍": break\r\n', "b.py": "", "more/c.py": CLEAN });
  const { status, stdout, stderr } = await rubricate(folder, "check --format json");
  const place = { line: 1, column: 13, endLine: 1, endColumn: 18 };
  const finding = {
    rule: "no-break",
    confidence: "certain",
    subject: "break",
    message: expect.any(String),
    ...place,
  };
  expect([status, stderr]).toEqual([1, ""]);
  expect(JSON.parse(stdout).files).toEqual([
    { path: "a.py", marked: true, error: null, findings: [finding] },
    { path: "b.py", marked: true, error: expect.stringContaining("empty"), findings: [] },
    { path: "more/c.py", marked: true, error: null, findings: [] },
  ]);
});

test.each([
  [CLEAN, 0, "No findings in 1 file."],
  ["", 1, "No file was checked."],
  [BREAKS, 1, "      2 │ break\n          ^^^^^\n"],
  [BREAKS, 1, "1 finding in 1 file.\nAt risk: 0.5 of 10 marks."],
  [BREAKS.repeat(5), 1, "2 more, on lines 8 and 10 (--all shows them)."],
  [BREAKS.repeat(5), 1, "     10 │ break", "--all"],
])("%j exits with %i and prints %j", async (source, status, text, flag = "") =>
  expect(await rubricate(labWith({ "a.py": source }), `check a.py ${flag}`)).toMatchObject({
    status,
    stdout: expect.stringContaining(text),
  }),
);

test("files that the rubric leaves out are listed and cost nothing", async () => {
  const folder = labWith({ "rubric.yaml": `${LAB}files: lab.py`, "lab.py": CLEAN, "old.py": BREAKS });
  const { status, stdout } = await rubricate(folder, "check lab.py old.py --format json");
  expect([status, JSON.parse(stdout).files]).toMatchObject([
    0,
    [{ marked: true }, { marked: false, findings: [] }],
  ]);
});

test("with no rubric it uses cs1 and says so, and --rubric overrides that", async () => {
  const folder = folderWith({ "a.py": CLEAN, "lab.yaml": LAB });
  expect((await rubricate(folder, "check")).stderr).toBe(
    "No rubric.yaml was found, so the cs1 preset is used.\n",
  );
  expect(await rubricate(folder, "check --rubric lab.yaml")).toMatchObject({ status: 0, stderr: "" });
});

test("a rubric.yaml inside a submission changes nothing", async () => {
  const folder = folderWith({ ...CLASS, "submissions/tomo/rubric.yaml": "format: 1\ntitle: Mine" });
  const inside = `${folder}/submissions/tomo`;
  expect((await jsonFrom(inside, "check")).files[0].findings).toHaveLength(1);
  expect((await jsonFrom(inside, "status tomo")).students[0].max).toBe("10");
});

test.each(["check", "check --format json", "status", "status tomo", "status tomo --format json"])(
  "%s prints no control character of a student's",
  async (args) => {
    const odd = "\x1B[2J\x9B\x07\u202E";
    const folder = labWith({
      [`submissions/tomo/a${odd}.py`]: `while True: break # ${odd}\n`,
      [`submissions/x${odd}/${odd}.py`]: "",
      [`submissions/${odd}.txt`]: "",
    });
    const { stdout, stderr } = await rubricate(folder, args);
    expect(stdout).toContain("[2J");
    expect(stdout + stderr).not.toMatch(/(?!\n)[\p{Cc}\u202E]/u);
  },
);

test.each([
  [{ CI: "true" }, false],
  [{ FORCE_COLOR: "1" }, true],
  [{ FORCE_COLOR: "0" }, false],
  [{ FORCE_COLOR: "1", NO_COLOR: "1" }, false],
])("in a pipe with %j, colour is %s", async (env, coloured) =>
  expect((await rubricate(labWith({ "a.py": BREAKS }), "check", env)).stdout.includes("\x1B[")).toBe(
    coloured,
  ),
);

test("--class checks that class, and a suggestion alone is no failure", async () => {
  const folder = folderWith({
    "lab/rubric.yaml": "format: 1\ntitle: Lab\nrules: { unclear-name: true }",
    "lab/submissions/ilse/a.py": VAGUE,
    "other.py": "",
  });
  expect(await rubricate(folder, "check --class lab")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("No findings but 1 suggestion in 1 file."),
  });
});
