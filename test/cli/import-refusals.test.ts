import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLEAN } from "../support/command-line";
import { d2lLabel, downloadOf, handIn, PEOPLE, zipOf } from "../support/downloads";
import { classToFill } from "../support/importing";

const WORK = handIn(PEOPLE.renee, "01 09:00", { "lab.py": CLEAN });
const GOOD = { "bo/lab.py": CLEAN };

/** A zip whose first entry has been tampered with in the central directory. */
function tampered(edit, files = GOOD) {
  const zip = zipOf(files);
  edit(zip.subarray(zip.indexOf("PK\x01\x02")));
  return zip;
}
const claiming = (size) =>
  tampered((entry) => entry.writeUInt32LE(size, 24), { "bo/big.txt": ["0".repeat(5000), { level: 6 }] });
const manyEntries = zipOf(Object.fromEntries(Array.from({ length: 50_001 }, (_, n) => [`.${n}`, ""])));

async function expectRefusal(group, attempt, message) {
  const before = group.contents();
  const { status, stdout, stderr } = await attempt();
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining(message)]);
  expect(group.contents()).toEqual(before);
}

test.each([
  ["a cut-off zip", zipOf(GOOD).subarray(0, 60), "is damaged"],
  ["a wrong checksum", tampered((entry) => entry.writeUInt32LE(1, 16)), "fails its checksum"],
  ["an entry that climbs out", { ...GOOD, "bo/../../x.py": "" }, "points outside"],
  ["an absolute entry", { ...GOOD, "/bo/x.py": "" }, "points outside"],
  ["an entry that climbs out with backslashes", { ...GOOD, "bo\\..\\..\\x.py": "" }, "points outside"],
  ["a link", { ...GOOD, "bo/x.py": ["lab.py", { os: 3, attrs: 0o120777 << 16 }] }, "holds a link"],
  [
    "encryption",
    tampered((entry) => entry.writeUInt16LE(1, 8), { "bo/a.py": [CLEAN, { level: 6 }] }),
    "is encrypted",
  ],
  ["more than 2 GB", claiming(2 ** 31 + 1), "2 GB"],
  ["an entry that is larger than it says", claiming(10), "is damaged"],
  [
    "more than 2 GB in a student's zip",
    { "bo/own.zip": claiming(2 ** 31) },
    "bo/own.zip takes the download past",
  ],
  [
    "too many entries across students' zips",
    { "bo/a.zip": manyEntries, "cy/a.zip": manyEntries },
    "100,000 entries",
  ],
  ["no submissions", { "lab.py": CLEAN }, "no submissions"],
])("%s is refused", async (_, download, message) => {
  const group = classToFill();
  await expectRefusal(group, () => group.bringIn(download), message);
});

test("a folder is refused for a link, for its size, or for being the class", async () => {
  const group = classToFill();
  const program = group.saved("linked/bo/lab.py", CLEAN);
  symlinkSync(program, join(group.outside, "linked/bo/other.py"));
  truncateSync(group.saved("large/bo/film.mp4", ""), 2 ** 31 + 1);
  await expectRefusal(group, () => group.run(["import", join(group.outside, "linked")]), "holds a link");
  await expectRefusal(group, () => group.run(["import", join(group.outside, "large")]), "2 GB");
  await expectRefusal(group, () => group.run("import ."), "the class itself");
  await expectRefusal(group, () => group.run("import"), "Name a download");
});

test("another assignment, another LMS or a bad gradebook changes nothing", async () => {
  const group = classToFill();
  await group.bringIn(downloadOf("d2l", [WORK]));
  await expectRefusal(
    group,
    () => group.bringIn({ [`${d2lLabel(WORK, "5501")}/lab.py`]: "" }),
    "assignment 5501",
  );
  await expectRefusal(group, () => group.bringIn(downloadOf("canvas", [WORK])), "another LMS");
  await expectRefusal(group, () => group.bringIn(GOOD, "a,b\n1,2\n"), "no header");
});
