import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { jsonFrom, rubricate } from "../support/command-line";
import { contentsOf, folderWith, writeFiles } from "../support/folder";

const RUBRIC = `format: 1
title: Lamp
conditions: [{ id: runs, title: It runs, gates: all }]
sections:
  - { id: works, title: Works, items: [{ id: light, title: Lights, points: 3 }, { id: stop, title: Stops, points: 1 }] }
scenarios:
  - { id: on, title: The lamp lights, items: light, seconds: 1, steps: [{ choose: light }, { expect: bright }] }
`;
const HIDDEN =
  "format: 1\nscenarios:\n  - { id: secret, title: A surprise, items: stop, seconds: 1, steps: [{ type: xyzzy }, { expect: plugh }] }\n";
const lamp = (prompt, answer = "Bright!") => `if input("${prompt}") == "l":\n    print("${answer}")\n`;
const GOOD = lamp("(l)ight the lamp or (q)uit: ");

const classOf = (programs, more = {}) =>
  folderWith({
    "rubric.yaml": RUBRIC,
    ...more,
    ...Object.fromEntries(Object.entries(programs).map(([id, text]) => [`submissions/${id}/lamp.py`, text])),
  });
const outcomesIn = async (folder, args = "") =>
  (await jsonFrom(folder, `run ${args}`)).runs.map(({ path, outcome }) => [path, outcome]);
const scoreOf = async (folder, id) => (await jsonFrom(folder, `status ${id}`)).students[0].score;

test("a student's run gives the transcript, exits with 1 unless all pass, and writes nothing", async () => {
  const folder = folderWith({
    "rubric.yaml": RUBRIC,
    "good.py": GOOD,
    "dim.py": lamp("(l)ight or (q)uit: ", "Dim."),
  });
  const before = contentsOf(folder);
  expect((await jsonFrom(folder, "run good.py")).runs).toMatchObject([
    {
      path: "good.py",
      scenario: "on",
      outcome: "passed",
      transcript: expect.stringMatching(/\(q\)uit: «l»\nBright!/),
    },
  ]);
  expect((await rubricate(folder, "run good.py")).status).toBe(0);
  expect(await rubricate(folder, "run good.py dim.py")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("1 of 2 runs passed."),
  });
  expect(contentsOf(folder)).toEqual(before);
});

test.each([
  ["run --scenario onn", RUBRIC, 'There is no scenario "onn". Did you mean "on"?'],
  ["run", "format: 1\ntitle: Lamp\n", "nothing to run"],
  ["run --python ./no-such-python", RUBRIC, "no-such-python"],
])("%s is refused", async (args, rubric, message) => {
  const folder = folderWith({ "rubric.yaml": rubric, "lamp.py": GOOD });
  expect(await rubricate(folder, args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("a loop, a flood and a crash each get their outcome, and the rest of the class is marked", async () => {
  const folder = classOf({
    a: "while True:\n    pass\n",
    b: "while True:\n    print('lamp' * 100)\n",
    c: `${GOOD}else:\n    pass\n`.replace('print("Bright!")', "print(1 / 0)"),
    d: "print(\n",
    e: GOOD,
  });
  expect((await outcomesIn(folder)).map(([, outcome]) => outcome)).toEqual([
    "timed-out",
    "timed-out",
    "crashed",
    "crashed",
    "passed",
  ]);
  const [crashed, broken, good] = await Promise.all(["c", "d", "e"].map((id) => scoreOf(folder, id)));
  expect(crashed.sections[0].items[0]).toMatchObject({
    state: "open",
    proposal: "0",
    runs: [{ played: { crash: { path: "lamp.py", line: 2 } } }],
  });
  expect([crashed, broken, good].map(({ conditions }) => conditions[0].proposal)).toEqual([
    null,
    "no",
    "yes",
  ]);
  expect(good).toMatchObject({ total: "3", open: [{ id: "stop" }] });
});

test("results are kept until the code or the scenario changes", async () => {
  const folder = classOf({ ilse: GOOD });
  const marks = () => readFileSync(join(folder, "marks/ilse.json"), "utf8");
  await rubricate(folder, "run");
  const first = marks();
  writeFiles(folder, {
    "rubric.yaml": RUBRIC.replace("The lamp lights", "It lights").replace("points: 3", "points: 5"),
  });
  await rubricate(folder, "run");
  expect([marks(), (await scoreOf(folder, "ilse")).total]).toEqual([first, "5"]);

  writeFiles(folder, { "rubric.yaml": RUBRIC.replace("bright", "dazzling") });
  expect((await scoreOf(folder, "ilse")).total).toBe("0");
  expect(await outcomesIn(folder)).toEqual([["submissions/ilse/lamp.py", "failed"]]);
  writeFiles(folder, { "submissions/ilse/lamp.py": GOOD.replace("Bright", "Dazzling") });
  expect(await outcomesIn(folder)).toEqual([["submissions/ilse/lamp.py", "passed"]]);
});

test("a key that the marker gives is remembered for that student alone", async () => {
  const folder = classOf({ ilse: lamp("Well? "), tomo: lamp("Well? ") });
  expect((await jsonFrom(folder, "run")).runs).toMatchObject(
    Array(2).fill({ outcome: "needs-keys", wanted: { choice: "light" } }),
  );
  await rubricate(folder, "mark ilse --key light=l");
  expect((await outcomesIn(folder)).map(([, outcome]) => outcome)).toEqual(["passed", "needs-keys"]);
});

test("a program cannot change the class's marks", async () => {
  const folder = classOf({ ilse: GOOD });
  await rubricate(folder, "mark ilse --set light=1");
  const target = join(folder, "marks/ilse.json");
  const before = readFileSync(target, "utf8");
  writeFiles(folder, {
    "submissions/tomo/lamp.py": `open(${JSON.stringify(target)}, "w").write("{}")\n${GOOD}`,
  });
  for (const RUBRICATE_SANDBOX of [undefined, "off"]) {
    const { stdout } = await rubricate(folder, "run submissions/tomo --again --format json", {
      RUBRICATE_SANDBOX,
    });
    expect([JSON.parse(stdout).runs[0].outcome, readFileSync(target, "utf8")]).toEqual(["crashed", before]);
  }
});

test("feedback has a visible scenario's transcript, and of a hidden one only its title and outcome", async () => {
  const folder = classOf({ ilse: GOOD }, { "rubric.marker.yaml": HIDDEN });
  for (const args of [
    "run",
    "mark ilse --rest --done",
    "export feedback --out feedback.zip",
    "export pack --out pack.zip",
  ])
    await rubricate(folder, args);
  const textOf = (name) =>
    Object.values(unzipSync(readFileSync(join(folder, name))))
      .map((bytes) => strFromU8(bytes))
      .join("\n");
  expect((await scoreOf(folder, "ilse")).total).toBe("3");
  expect(textOf("feedback.zip")).toContain("«l»");
  expect(textOf("feedback.zip")).toContain("A surprise&quot;: did not pass.");
  expect(textOf("feedback.zip") + textOf("pack.zip")).not.toMatch(/xyzzy|plugh/);
});

test("naming one of a submission's programs runs that one, and keeps nothing", async () => {
  const folder = classOf({ ilse: GOOD }, { "submissions/ilse/main.py": "print()\n" });
  const before = contentsOf(folder);
  expect(await outcomesIn(folder, "submissions/ilse/lamp.py")).toEqual([
    ["submissions/ilse/lamp.py", "passed"],
  ]);
  expect(contentsOf(folder)).toEqual(before);
});

test.each(["repeats", "first"])("a bare prompt that comes again counts as menu: %s", async (move) => {
  const rubric = RUBRIC.replace("{ expect: bright }", `{ menu: ${move} }`);
  const folder = folderWith({
    "rubric.yaml": rubric,
    "lamp.py": 'while input("Well? ") == "l":\n    print("Bright!")\n',
  });
  expect(await outcomesIn(folder, "--key light=l")).toEqual([["lamp.py", "passed"]]);
});
