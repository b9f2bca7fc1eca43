import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BREAKS, CLASS, CLEAN, LAB, rubricate } from "../support/command-line";
import { contentsOf, folderWith } from "../support/folder";

test("try scores each folder by item, and changes nothing", async () => {
  const folder = folderWith({ ...CLASS, "submissions/ugo/lab.py": "if x = 1:\n    pass\n" });
  const before = contentsOf(folder);
  const { status, stdout } = await rubricate(folder, "try");
  expect(status).toBe(0);
  expect(stdout).toContain("ilse would lose 0 of 10");
  expect(stdout).toMatch(/tomo would lose 0.5 of 10.*\n {2}Loops: loses 0.5 \(1 certain finding\)/);
  expect(stdout).toMatch(/ugo would lose 8 of 10.*\n {2}It runs: not met/);
  expect(contentsOf(folder)).toEqual(before);
});

test("loose files are one program unless --each-file is given", async () => {
  const folder = folderWith({
    "rubric.yaml": LAB,
    "old/a.py": BREAKS,
    "old/b.py": BREAKS,
    "old/c.py": CLEAN,
  });
  expect((await rubricate(folder, "try old")).stdout).toMatch(/old would lose 1 of 10[^]*--each-file/);
  const { stdout } = await rubricate(folder, "try old --each-file");
  expect(stdout.match(/^\S+ would lose \S+/gm)).toEqual([
    "a.py would lose 0.5",
    "b.py would lose 0.5",
    "c.py would lose 0",
  ]);
});

test("the page keeps suggestions apart, shows code as text, and says what was not checked", async () => {
  const folder = folderWith({
    "rubric.yaml": `format: 1
title: Lab
rules: { no-break: true, numbered-menu: true }
sections:
  - id: style
    title: Style
    items:
      - { id: loops, title: Loops, points: 2, rules: no-break }
      - { id: menu, title: Menu, points: 1, rules: numbered-menu }
`,
    "one/lab.py": `print("1. Open the door")\nprint("2. Go left")\nway = input("Way? ")\nwhile way == "1":\n    break # <script>\n`,
    "two/lab.py": new Uint8Array([0x50, 0x4b, 3, 4, 0, 0, 0, 0]),
  });
  const { stdout } = await rubricate(folder, "try --out try.html");
  expect(stdout).toContain("one would lose 2 of 3, and 1 more if suggestions are accepted");
  expect(stdout).toContain("two: lab.py was not checked.");
  const page = readFileSync(join(folder, "try.html"), "utf8");
  expect(page).toMatch(
    /not fully checked[^]*Loops[^]*Certain \(1\)[^]*&lt;script&gt;[^]*Menu[^]*Suggested \(1\)/,
  );
  expect(page).not.toContain("<script");
});

test("the class report names markers and no student", async () => {
  const folder = folderWith(CLASS);
  await rubricate(folder, "mark ilse --set output=3 --rest --done --marker Marisol");
  await rubricate(folder, "mark tomo --rest --done --marker Tobiah");
  expect((await rubricate(folder, "export report --out report.html")).status).toBe(0);
  const page = readFileSync(join(folder, "report.html"), "utf8");
  expect(page).toMatch(/<dt>Mean<\/dt><dd>7.25<\/dd>[^]*Marisol[^]*Tobiah/);
  expect(page).not.toMatch(/ilse|tomo/);
});
