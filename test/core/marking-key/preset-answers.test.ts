import { expect, test } from "vitest";
import { withAnswers } from "../../../src/core/marking-key/preset-answers";
import { presetText, rubricOf } from "../../support/rubric";

const STARTER = { "starter/mastermind.py": "" };
const answered = (preset, answers) =>
  withAnswers(presetText(preset), rubricOf(presetText(preset), STARTER), answers);

test.each(["cs1", "cpsc217-a1", "cpsc231-a5", "code-reading"])(
  "%s takes the answers and keeps its comments",
  (preset) => {
    const text = answered(preset, { title: 'Lab: "#2"', files: ["tides.py", " moon "], due: "2031-03-01" });
    expect(rubricOf(text, STARTER)).toMatchObject({
      title: 'Lab: "#2"',
      files: ["tides.py", "moon.py"],
      late: { due: "2031-03-01T23:59" },
    });
    expect(text.match(/# .*/g)).toEqual(expect.arrayContaining(presetText(preset).match(/# .*/g)));
  },
);

test("the required file name follows the answer", () => {
  const text = answered("cpsc217-a1", { title: "Lab", files: ["src/tides.py"] });
  expect(text).toContain('file-name: { names: ["tides.py"] }');
  expect(text).not.toContain("doom1");
});

test.each([
  [{ title: " " }, /needs a title/],
  [{ title: "Lab", due: "Friday" }, /not a due date/],
  [{ title: "Lab", files: ["notes.txt"] }, /not the name of a Python file/],
])("refuses %j", (answers, message) => expect(() => answered("cs1", answers)).toThrow(message));
