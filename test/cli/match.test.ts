import { expect, test } from "vitest";
import { CLEAN } from "../support/command-line";
import { downloadOf, gradebookOf, handIn, PEOPLE } from "../support/downloads";
import { classToFill } from "../support/importing";

const { kit, otherKit, renee } = PEOPLE;
const [KIT, OTHER_KIT, KITS_ROW] = ["kit-marlowby-7102", "kit-marlowby-7103", "kit-marlowby-00610157"];
const from = (people, program = CLEAN) =>
  downloadOf(
    "d2l",
    people.map((who) => handIn(who, "01 13:15", { "lab.py": program })),
  );

async function twoKits() {
  const group = classToFill();
  await group.bringIn(from([kit, otherKit]), gradebookOf("d2l", [kit, otherKit]));
  return group;
}

test("a row has one submitter, and the marker's choices outlast an import", async () => {
  const group = await twoKits();
  expect((await group.run("match")).stdout).toContain(`${KIT}: they could be Kit Marlowby (00610157) or`);
  await group.run(`match ${KIT} ${kit.number}`);
  expect(await group.run(`match ${OTHER_KIT} ${kit.number}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(KIT),
  });
  expect((await group.run(`match ${OTHER_KIT} 12345`)).status).toBe(2);
  await group.bringIn(from([kit, otherKit]), gradebookOf("d2l", [kit, otherKit]));
  expect([KIT, OTHER_KIT].map((id) => group.record(id).roster?.id)).toEqual([kit.number, undefined]);
  expect(Object.keys(await group.students())).not.toContain(KITS_ROW);
});

test("a zero must be reopened first, and an extension follows the row", async () => {
  const group = await twoKits();
  const extensionOf = (id) => JSON.parse(group.read(`marks/${id}.json`)).decisions.extension.value;
  await group.run(`mark ${KITS_ROW} --extension 2031-03-05T12:00 --zero`);
  expect((await group.run(`match ${KIT} ${kit.number}`)).stderr).toContain("was given zero");
  await group.run(`mark ${KITS_ROW} --reopen`);
  await group.run(`match ${KIT} ${kit.number}`);
  expect([extensionOf(KIT), group.record(KITS_ROW).sameAs]).toEqual(["2031-03-05T12:00", KIT]);
  await group.run(`match ${KIT} --none`);
  expect([extensionOf(KIT), (await group.students())[KITS_ROW].state]).toEqual([null, "missing"]);
});

test("unmatching is remembered", async () => {
  const group = classToFill();
  await group.bringIn(from([kit]), gradebookOf("d2l", [kit]));
  await group.run(`match ${KIT} --none`);
  expect((await group.bringIn(from([kit]), gradebookOf("d2l", [kit]))).stdout).toContain(
    "a marker left them unmatched",
  );
});

test("a namesake in a second import undoes a match by name", async () => {
  const group = classToFill();
  await group.bringIn(from([kit]), gradebookOf("d2l", [kit]));
  expect((await group.bringIn(from([otherKit]))).stdout).toContain(
    `${KIT}: the match with 00610157 is undone`,
  );
  expect([KIT, OTHER_KIT].map((id) => group.record(id).roster)).toEqual([undefined, undefined]);
});

test("a number in the header matches nobody, but a contradiction is reported", async () => {
  const group = classToFill();
  const { stdout } = await group.bringIn(
    from([kit, renee], `# ID: ${kit.number}\n${CLEAN}`),
    gradebookOf("d2l"),
  );
  expect(group.record(KIT).roster).toBeUndefined();
  expect(stdout).toContain("(00610044), but the file's header gives the number of Kit Marlowby (00610157)");
});

test("a gradebook alone matches folders made by hand, and drops a non-submitter who has left", async () => {
  const group = classToFill({ "submissions/rduvallon/lab.py": CLEAN, "submissions/who/lab.py": CLEAN });
  await group.bringIn(undefined, gradebookOf("d2l", [renee, kit]));
  expect(await group.students()).toMatchObject({
    rduvallon: { name: "Renée Duvallon", matched: true },
    who: { matched: false },
    [KITS_ROW]: { state: "missing" },
  });
  expect(group.read("lms/gradebook.csv")).toBe(gradebookOf("d2l", [renee, kit]));
  await group.bringIn(undefined, gradebookOf("d2l", [renee]));
  expect(Object.keys(await group.students())).toEqual(["rduvallon", "who"]);
});
