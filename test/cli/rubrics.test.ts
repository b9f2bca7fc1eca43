import { expect, test } from "vitest";
import { CLASS, jsonFrom, LAB, rubricate } from "../support/command-line";
import { contentsOf, folderWith } from "../support/folder";
import { presetText } from "../support/rubric";

test.each([
  ["", "cs1"],
  ["cpsc231-a5", "cpsc231-a5"],
])("init %s copies %s", async (typed, preset) => {
  const folder = folderWith();
  expect((await rubricate(folder, `init ${typed}`)).status).toBe(0);
  expect(contentsOf(folder)).toEqual({ "rubric.yaml": Buffer.from(presetText(preset)).toString("latin1") });
});

test("rubric prints JSON of the resolved rubric", async () => {
  const folder = folderWith({
    "base.yaml": LAB,
    "lab/rubric.yaml": "format: 1\ntitle: Mine\nextends: ../base.yaml",
  });
  expect(await jsonFrom(folder, "rubric --class lab")).toMatchObject({
    title: "Mine",
    max: "10",
    sections: [
      {
        id: "work",
        title: "Work",
        max: "8",
        items: [{ id: "output", title: "Output", max: "8", rules: [] }],
      },
      { id: "style", title: "Style", max: "2", items: [{ id: "loops", max: "2", rules: ["no-break"] }] },
    ],
  });
});

test.each([
  [
    "rubric",
    /^Lab, out of 10\n[^]+loops +2 +Loops +no-break, 0.5 each\n[^]+Grades: pass from 5, fail from 0\n$/,
  ],
  ["rubric --rubric cpsc231-a5", /If no: a total of at most 35.4 \(60%\)/],
  ["explain", /^no-break +Loop left with break$/m],
  ["explain nesting-depth", /\nBefore\n[^]+\nAfter\n[^]+max: 3/],
  ["init --help", /Presets:\n[^]*cs1 +First/],
  ["--version", /^\d+\.\d+\.\d+\n$/],
])("%s prints what it should", async (args, pattern) =>
  expect(await rubricate(folderWith(CLASS), args)).toEqual({
    status: 0,
    stdout: expect.stringMatching(pattern),
    stderr: "",
  }),
);
