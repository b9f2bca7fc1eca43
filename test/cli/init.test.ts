import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeWorkbook } from "../../src/storage/workbook";
import { rubricate } from "../support/command-line";
import { contentsOf, folderWith } from "../support/folder";
import { converted, keyText } from "../support/keys";

const KEY = keyText("subtotals.tsv");
const rubricIn = (folder) => readFileSync(join(folder, "rubric.yaml"), "utf8");

test("a workbook gives the same rubric as its text, and an account of it", async () => {
  const typed = (cell) => (/^[\d.]+$/.test(cell) ? { number: cell } : cell);
  const rows = KEY.split("\n").map((line) => line.split("\t").map(typed));
  const folder = folderWith({ "key.xlsx": await writeWorkbook(rows) });
  const { status, stdout } = await rubricate(folder, "init --from-key key.xlsx");
  expect(status).toBe(0);
  expect(stdout).toMatch(/To settle[^]*Row 19: [^]*worth 12 \+ 6 \+ 13 \+ 28 = 59, with 15 linked/);
  expect(rubricIn(folder)).toBe(converted(KEY).yaml);
});

test.each(["init --title Tides", "init --title Tides --from-key key.txt"])(
  "%s sets the title",
  async (args) => {
    const folder = folderWith({ "key.txt": KEY });
    await rubricate(folder, args);
    expect(rubricIn(folder)).toMatch(/^title: "?Tides"?$/m);
  },
);

test.each([
  ["--from-key key.txt", { "key.txt": KEY, "rubric.yaml": "mine" }, /already exists/],
  ["--from-key key.txt", { "key.txt": "Be kind.\nMark fairly." }, /No marks were found/],
  ["--from-key key.txt", { "key.txt": "Row\t1\n".repeat(1001) }, /at most 1000 rows/],
  ["--from-key key.txt", {}, /key.txt cannot be read/],
  ["cs1 --from-key key.txt", { "key.txt": KEY }, /not from both/],
])("init %s is refused and changes nothing (%#)", async (args, files, message) => {
  const folder = folderWith(files);
  const before = contentsOf(folder);
  expect(await rubricate(folder, `init ${args}`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
  expect(contentsOf(folder)).toEqual(before);
});
