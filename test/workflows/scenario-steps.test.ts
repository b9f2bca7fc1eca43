import { expect, test } from "vitest";
import { readMarkerGuide } from "../../src/core/rubric/marker-guide";
import { named, rubricOf } from "../support/rubric";
import { exampleRubric, exampleText, play, unpassed } from "./playing";

const playing = (steps, source, keys = {}) =>
  play(rubricOf({ scenarios: [named("one", { steps, seconds: 2 })] }).scenarios[0], source, keys);

const GREETER = 'print("HELLO,  ", input("Word: "))';

test.each([
  [{ expect: "hello, moon" }, "passed"],
  [{ expect: ["goodbye", "hello"] }, "passed"],
  [{ expect: "word" }, "failed"],
  [{ expect: { exact: "hello" } }, "failed"],
  [{ expect: { pattern: "^hello, m\\w+$" } }, "passed"],
  [{ forbid: "moon" }, "failed"],
  [{ forbid: "sun" }, "passed"],
  [{ expect: { pattern: `()${"(|)".repeat(40)}\\1!` } }, "needs-keys"],
  [{ program: "ends" }, "passed"],
  [{ program: "asks" }, "failed"],
  [{ type: "more" }, "failed"],
  [{ choose: "quit" }, "failed"],
  [{ expectFile: "any" }, "failed"],
])("after a greeting, %j has %s", async (step, outcome) => {
  expect(await playing([{ type: "moon" }, step], GREETER)).toMatchObject({
    outcome,
    started: true,
    transcript: "Word: «moon»\nHELLO,   moon\n",
  });
});

test("a crash names its line, and says whether a prompt came first", async () => {
  const late = await playing([{ type: "x" }], '\nint(input("Age: "))');
  expect(late).toMatchObject({ outcome: "crashed", started: true, crash: { line: 2 } });
  expect(await playing([{ type: "x" }], "1 / 0")).toMatchObject({ outcome: "crashed", started: false });
});

test.each(["pass", 'print("again")'])("a loop that never ends times out: %s", async (body) => {
  const { outcome, transcript } = await playing([{ program: "ends" }], `while True: ${body}`);
  expect(outcome).toBe("timed-out");
  expect(transcript.length).toBeLessThan(4100);
});

test("a provided file is there from the start, and a written one outlives a restart", async () => {
  const source = 'n = int(open("n.txt").read()) + 1\nopen("n.txt", "w").write(str(n))\nprint(n)';
  const steps = [
    { provide: { name: "n.txt", text: "40" } },
    { expectFile: { name: "n.txt", contains: "41" } },
    { program: "restarts" },
    { expect: "42" },
  ];
  expect(await playing(steps, source)).toMatchObject({ outcome: "passed" });
});

const mislabelled = (read) => `
while ${read}("(w)alk or (s)wim? ") != "7":
    print("Invalid choice.")
print("Splash")`;

test.each(["input", "(lambda p: str(int(input(p))))"])(
  "a refused key waits for the marker: %s",
  async (read) => {
    const steps = [{ choose: "swim" }, { expect: "splash" }];
    const unsure = await playing(steps, mislabelled(read));
    expect(unsure).toMatchObject({ outcome: "needs-keys", wanted: { choice: "swim" } });
    expect(await playing(steps, mislabelled(read), { swim: "7" })).toMatchObject({ outcome: "passed" });
    expect(await playing(steps, mislabelled(read), { swim: "8" })).toMatchObject({ outcome: "failed" });
  },
);

test("a key taken from an earlier menu never leads to a failure", async () => {
  const source = 'input("(w)alk or (s)wim? ")\ninput("And now? ")';
  const played = await playing([{ choose: "walk" }, { choose: "swim" }, { expect: "splash" }], source);
  expect(played).toMatchObject({ outcome: "needs-keys", wanted: { choice: "swim" } });
});

test("the checkers solution passes its scenarios", async () => {
  const { scenarios } = exampleRubric("checkers");
  expect(scenarios).toHaveLength(4);
  expect(await unpassed(scenarios, exampleText("checkers/solution/checkers.py"))).toEqual({});
});

test("the Mastermind solution passes its scenarios, and the starter code does not tell the loser", async () => {
  const rubric = exampleRubric("mastermind");
  const guide = readMarkerGuide(
    { path: "guide", text: exampleText("mastermind/rubric.marker.yaml") },
    rubric,
  );
  const scenarios = [...rubric.scenarios, ...guide.scenarios];
  expect(scenarios.map(({ hidden }) => hidden)).toEqual([false, false, true]);
  expect(await unpassed(scenarios, exampleText("mastermind/solution/mastermind.py"))).toEqual({});
  expect(await unpassed(scenarios, rubric.starter[0].text)).toEqual({ "out-of-turns": "failed" });
});

test("a menu that says to try again is not taken for the end of the game", async () => {
  const source = 'while input("(k)nock, (w)ait or (q)uit: ") != "q":\n    print("Nobody comes. Try again?")';
  expect(await playing([{ choose: "knock" }, { program: "ends" }], source)).toMatchObject({
    outcome: "failed",
  });
});

test("a menu is not taken for a smaller one whose options it shares", async () => {
  const source = 'input("(u)p or (d)own? ")\ninput("(u)p, (d)own, (s)it or (l)eave? ")';
  expect(await playing([{ choose: "down" }, { menu: "changes" }], source)).toMatchObject({
    outcome: "passed",
  });
});
