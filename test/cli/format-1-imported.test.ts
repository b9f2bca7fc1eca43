import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { jsonFrom, rubricate } from "../support/command-line";
import { copyOf } from "../support/folder";

// Markers keep folders like this one for years. If this fails, mend the program and leave the fixture as it is.
const CLASS = fileURLToPath(new URL("../fixtures/format-1-imported", import.meta.url));

test("an imported class of format 1 opens with the same matches, states and totals", async () => {
  const { students } = await jsonFrom(CLASS, "status");
  expect(students.map(({ id, rosterId, state, total }) => [id, rosterId, state, total])).toEqual([
    ["idris-skarrow-602", "00820022", "stale", null],
    ["mika-ashgrove-603", "00820044", "done", "2.5"],
    ["mika-ashgrove-00820033", "00820033", "missing", null],
    ["petra-penhallin-00820055", "00820055", "done", "0"],
    ["wren-tolvane-601", "00820011", "done", "4"],
  ]);
});

test("it exports the same grades, and remembers the last export", async () => {
  const folder = copyOf(CLASS);
  const { stdout } = await rubricate(folder, "export grades --out upload.csv");
  expect(readFileSync(join(folder, "upload.csv"), "utf8").trim().split(/\r?\n/)).toEqual([
    "OrgDefinedId,Username,Tally Points Grade <Numeric MaxPoints:4 Weight:10>,End-of-Line Indicator",
    "#00820011,#wtolvane,4,#",
    "#00820044,#mashgrove2,2.5,#",
    "#00820055,#ppenhallin,0,#",
  ]);
  expect(stdout).toContain("Exported before, but left out now (1)\n  Idris Skarrow (00820022): was 4");
  expect(stdout).not.toContain("Changed since");
});

test("its line comment reaches the feedback, under the download's name", async () => {
  const folder = copyOf(CLASS);
  await rubricate(folder, "export feedback --out feedback.zip");
  const pages = unzipSync(readFileSync(join(folder, "feedback.zip")));
  const page = pages["603-8800 - Mika Ashgrove - Mar 1, 2031 115 PM/feedback.html"];
  expect(strFromU8(page)).toContain("Put this test in the while line.");
});

test.each([
  [1, "3"],
  [2, "4"],
])("its conflict can still be settled for version %i", async (version, total) => {
  const folder = copyOf(CLASS);
  await rubricate(folder, `mark idris-skarrow-602 --keep item:works=${version} --done`);
  expect((await jsonFrom(folder, "status idris-skarrow-602")).students).toMatchObject([
    { state: "done", total },
  ]);
});
