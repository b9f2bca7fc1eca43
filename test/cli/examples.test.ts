import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { jsonFrom } from "../support/command-line";
import { folderWith } from "../support/folder";
import { runPython } from "../support/run-python";

const read = (path) => readFileSync(`examples/${path}`, "utf8");
const typed = (words) => `${words.split(" ").join("\n")}\n`;

async function findingsIn(example, folder) {
  const { files } = await jsonFrom(`examples/${example}`, `check ${folder}`);
  expect(new Set(files.map(({ error }) => error))).toEqual(new Set([null]));
  return files.flatMap(({ findings }) => findings);
}

test.each(["locked-door", "checkers", "mastermind"])(
  "the %s model has no certain finding",
  async (example) => {
    const findings = await findingsIn(example, "solution");
    expect(findings.filter(({ confidence }) => confidence === "certain")).toEqual([]);
  },
);

describe("the lock game's model", () => {
  const play = (keys) => runPython(read("locked-door/solution/doom1.py"), typed(keys));

  test("opens the door only once both locks are set", () => {
    const { stdout, status } = play("o l r b o r l b o");
    expect(status).toBe(0);
    expect(stdout.match(/holds fast|you win/g)).toEqual(["holds fast", "holds fast", "you win"]);
  });

  test("explains a wrong choice in every room", () => {
    const { stdout } = play("x l y r b r z l b o");
    expect(stdout.match(/'.'(?= is not on the menu)|you win/g)).toEqual(["'x'", "'y'", "'z'", "you win"]);
  });
});

describe("the checkers model", () => {
  const play = (words, folder) => runPython(read("checkers/solution/checkers.py"), typed(words), folder);
  const saved = (folder, name) => readFileSync(`${folder}/${name}`, "utf8").trim().split(/\s+/);

  test("saves a game, and a later run takes it up and captures", () => {
    const folder = folderWith();
    expect(play("m c6 ne m f3 sw s first q", folder).status).toBe(0);
    expect(saved(folder, "first").join(" ")).toBe(
      "r .w.w.w.w w.w.w.w. .w.w...w ....w... ...r.... r...r.r. .r.r.r.r r.r.r.r.",
    );
    expect(play("l first m d5 ne s second q", folder).status).toBe(0);
    expect(saved(folder, "second").join(" ")).toBe(
      "w .w.w.w.w w.w.w.w. .w.w.r.w ........ ........ r...r.r. .r.r.r.r r.r.r.r.",
    );
  });

  test("passes, and ends when the last piece is taken", () => {
    const ending = ["w", ...Array(6).fill("........"), ".w......", "r......."].join("\n");
    const { stdout, status } = play("l ending p m a8 ne", folderWith({ ending }));
    expect(status).toBe(0);
    expect(stdout.trimEnd()).toMatch(/Red wins!$/);
  });

  test.each([
    ["m b3 se", "your own pieces"],
    ["m b7 ne", "square is taken"],
    ["m a6 nw", "leave the board"],
    ["m z9", "Name a square"],
    ["m a6 up", "move diagonally"],
    ["l notes", "not a saved game"],
    ["l nothing", "No such file"],
  ])("refuses %j and keeps the turn", (words, reason) => {
    const { stdout, status } = play(`${words} q`, folderWith({ notes: "milk, eggs" }));
    expect([status, stdout]).toEqual([0, expect.stringContaining(reason)]);
    expect(stdout).not.toContain("White to play");
  });
});

describe("Mastermind", () => {
  const model = read("mastermind/solution/mastermind.py");
  const starter = readFileSync("presets/starter/mastermind.py", "utf8");
  const tenMisses = Array(10).fill("OOOO").join(" ");

  function play(program, secret, rows) {
    const rigged = `import random\npegs = list("${secret}")\nrandom.choice = lambda colours: pegs.pop(0)\n`;
    const { stdout, status } = runPython(rigged + program, typed(rows));
    expect(status).toBe(0);
    return stdout;
  }

  test("the model gives clues, refuses bad rows for free, and plays the sixth colour", () => {
    const output = play(model, "RRGK", "RGRR RG RRGZ rrgk");
    expect(output).toContain("Exact: 1  Misplaced: 2");
    expect(output).toContain("You cracked it on turn 2!");
  });

  test("the model tells a loser so, which the starter leaves to the student", () => {
    expect(play(model, "RRGY", tenMisses)).toContain("out of turns. The row was R R G Y.");
    expect(play(starter, "RRGY", tenMisses).trimEnd()).toMatch(/Misplaced: 0$/);
  });

  test("every question has a model answer", () => {
    const { sections } = parse(readFileSync("presets/code-reading.yaml", "utf8"));
    const questions = sections.flatMap(({ items }) => items).filter(({ question }) => question);
    const { answers } = parse(read("mastermind/rubric.marker.yaml"));
    expect(Object.keys(answers)).toEqual(questions.map(({ id }) => id));
  });
});

/** Some findings of each flawed submission, as a rule and perhaps its subject. */
const FAULTS = {
  "locked-door/noor-halvorsen": ["header limitations", "magic-number 2", "naming-convention game_won"],
  "locked-door/brecken-adeyemi": [
    "no-break",
    "no-exit",
    "unclear-name q",
    "numbered-menu",
    "unhelpful-error",
    "whitespace",
  ],
  "locked-door/yusra-pellegrino": ["file-name", "allowed-functions", "always-true-condition", "no-effect"],
  "locked-door/teodor-quansah": ["syntax-error", "python-2", "header student-id", "naming-convention SILVER"],
  "checkers/linnea-oyelaran": ["magic-number 8", "complex-boolean", "methods-only ask_move"],
  "checkers/caspian-mbeki": [
    "required-definitions",
    "global-variable turn",
    "nesting-depth",
    "function-length do_turn",
  ],
  "checkers/hanako-dubrovin": [
    "undefined-name colum",
    "convenience-attribute",
    "function-length takeTurn",
    "block-comments",
  ],
  "mastermind/ines-vartanian": [
    "block-comments countShared",
    "magic-number 10",
    "naming-convention hidden_row",
  ],
  "mastermind/rafferty-osei": ["header name", "block-comments", "unclear-name z"],
  "mastermind/maeve-thorsby": ["undefined-name Secret"],
};

test.each(Object.entries(FAULTS))("%s shows its faults", async (path, faults) => {
  const [example, student] = path.split("/");
  const findings = await findingsIn(example, `submissions/${student}`);
  const found = findings.flatMap(({ rule, subject }) => [rule, `${rule} ${subject}`]);
  expect(faults.filter((fault) => !found.includes(fault))).toEqual([]);
});
