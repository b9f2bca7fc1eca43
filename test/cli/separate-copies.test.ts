import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLEAN } from "../support/command-line";
import { d2lLabel, downloadOf, gradebookOf, handIn, PEOPLE } from "../support/downloads";
import { writeFiles } from "../support/folder";
import { classToFill } from "../support/importing";

const { renee, kit, otherKit, yuto } = PEOPLE;
const workOf = (who) => handIn(who, "01 09:00", { "lab.py": CLEAN });
const RENEE = "renee-duvallon-7101";

async function copyWith(...people) {
  const group = classToFill();
  await group.bringIn(downloadOf("d2l", people.map(workOf)), gradebookOf("d2l"));
  return group;
}

test("marks reach a student whom the two copies gave different ids", async () => {
  const [mine, theirs] = [await copyWith(renee), await copyWith(renee, yuto)];
  await mine.bringIn(downloadOf("d2l", [workOf(yuto)]));
  await theirs.run("mark yuto-brambell-7106 --set output=5 --rest --done");
  await mine.run(["merge", theirs.root]);
  expect((await mine.students())["yuto-brambell-00610591"]).toMatchObject({ state: "done", total: "7" });
});

test("the other marker's matches come too, unless they contradict ours", async () => {
  const [mine, theirs] = [await copyWith(kit, otherKit), await copyWith(kit, otherKit)];
  await theirs.run(`match kit-marlowby-7102 ${kit.number}`);
  await theirs.run(`match kit-marlowby-7103 ${otherKit.number}`);
  await theirs.run("mark kit-marlowby-7102 --rest --done");
  await mine.run(`match kit-marlowby-7103 ${yuto.number}`);
  const { stdout } = await mine.run(["merge", theirs.root]);
  expect(stdout).toContain(`kit-marlowby-7103: The other marker matched them to ${otherKit.number}.`);
  expect(await mine.students()).toMatchObject({
    "kit-marlowby-7102": { rosterId: kit.number, state: "done" },
    "kit-marlowby-7103": { rosterId: yuto.number },
  });
});

test("the marks of another assignment are refused, though its students have the same ids", async () => {
  const [mine, theirs] = [await copyWith(renee), classToFill()];
  await theirs.bringIn({ [`${d2lLabel(workOf(renee), "6600")}/lab.py`]: CLEAN });
  await theirs.run(`mark ${RENEE} --rest --done`);
  const before = mine.contents();
  const { status, stderr } = await mine.run(["merge", join(theirs.root, "marks")]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("is of assignment 6600")]);
  expect(mine.contents()).toEqual(before);
});

test("a damaged record is said to be the other marker's", async () => {
  const [mine, theirs] = [await copyWith(renee), await copyWith(renee)];
  await theirs.run(`mark ${RENEE} --rest --done`);
  writeFiles(theirs.root, { [`lms/students/${RENEE}.json`]: "{" });
  expect((await mine.run(["merge", theirs.root])).stderr).toContain(`In ${theirs.root}, lms`);
});

test("two markers' exports share no file, and the next export is compared with both", async () => {
  const [mine, theirs] = [await copyWith(renee, yuto), await copyWith(renee, yuto)];
  await mine.run(`mark ${RENEE} --rest --done`);
  await theirs.run("mark yuto-brambell-7106 --rest --done");
  for (const { run } of [mine, theirs]) await run("export grades --out upload.csv");
  const options = { recursive: true, force: false, errorOnExist: true };
  cpSync(join(theirs.root, "lms/exports"), join(mine.root, "lms/exports"), options);
  writeFiles(mine.root, { "lms/exports/half-synced.json": "{" });

  await mine.run(`mark ${RENEE} --set output=1 --done`);
  await mine.run("mark yuto-brambell-7106 --set output=2 --rest --done");
  const { stdout } = await mine.run("export grades --out upload.csv");
  expect(stdout).toContain("Renée Duvallon (00610044): was 10, now 3");
  expect(stdout).toContain("Yuto Brambell (00610591): was 10, now 4");
  expect(stdout).toContain("half-synced.json is damaged");
});

const YUTO = "yuto-brambell-7106";

test.each(["mine", "theirs"])("a damaged record of %s holds up only that student's merge", async (whose) => {
  const copies = { mine: await copyWith(renee, yuto), theirs: await copyWith(renee, yuto) };
  const { mine, theirs } = copies;
  for (const student of [RENEE, YUTO]) await theirs.run(`mark ${student} --rest --done`);
  writeFiles(copies[whose].root, { [`lms/students/${RENEE}.json`]: "{" });
  const { stdout } = await mine.run(["merge", theirs.root]);
  expect(stdout).toMatch(new RegExp(`${RENEE}.json is damaged[^]*1 student; 1 not merged`));
  expect(readdirSync(join(mine.root, "marks"))).toEqual([`${YUTO}.json`]);
});

test.each([
  ["damaged", () => "{", [kit]],
  [
    "conflicted",
    (text) => `<<<<<<< HEAD\n${text}=======\n${text.replaceAll(kit.number, yuto.number)}>>>>>>> theirs\n`,
    [kit, yuto],
  ],
])("a %s record holds up only its own student and rows from being matched", async (_, spoil, held) => {
  const [group, undisturbed] = [await copyWith(renee, kit, otherKit), await copyWith(renee, kit, otherKit)];
  const both = (command) =>
    Promise.all([group, undisturbed].map(async ({ run }) => (await run(command)).status));
  await both(`match kit-marlowby-7102 ${kit.number}`);
  const path = "lms/students/kit-marlowby-7102.json";
  const sound = group.contents()[path];
  writeFiles(group.root, { [path]: spoil(sound) });

  expect((await group.run("match")).stdout).toMatch(/kit-marlowby-7103: [^]*7102.json is damaged/);
  const refused = [`7102 ${otherKit.number}`, ...held.map(({ number }) => `7103 ${number}`)];
  for (const rest of refused)
    expect((await group.run(`match kit-marlowby-${rest}`)).stderr).toContain("7102.json is damaged");
  expect(await both(`match kit-marlowby-7103 ${otherKit.number}`)).toEqual([0, 0]);
  expect(group.contents()[path]).toBe(spoil(sound));
  writeFiles(group.root, { [path]: sound });
  const records = ({ contents }) => Object.entries(contents()).filter(([one]) => /^lms.students/.test(one));
  expect(records(group)).toEqual(records(undisturbed));
});

test("a row is not given back while the record that would take it is damaged", async () => {
  const group = await copyWith(kit);
  await group.run(`match kit-marlowby-7102 ${kit.number}`);
  writeFiles(group.root, { [`lms/students/kit-marlowby-${kit.number}.json`]: "{" });
  const before = group.contents();
  const { stderr } = await group.run(`match kit-marlowby-7102 ${otherKit.number}`);
  expect([stderr, group.contents()]).toEqual([expect.stringContaining("is damaged"), before]);
});
