import { expect, test } from "vitest";
import { answersTemplate, readAnswers } from "../../../src/core/marking/answers";
import { after, markOn, REST, withFindings } from "../../support/marking";
import { named, rubricOf } from "../../support/rubric";

const items = [
  { id: "copy", title: "The copy", question: "Why is the list copied?\nBe brief.", points: 1 },
  { id: "plan", title: "Test plan", question: "Plan two tests.", points: 2 },
  { id: "loop", title: "The loop", question: "When does it end?", points: 1 },
];
const rubric = rubricOf({ sections: [named("questions", { items })] });
const read = (text) => Object.fromEntries(readAnswers(text, rubric));

test("the blank template has no answers, and a filled one has what was written", () => {
  const template = answersTemplate(rubric);
  expect(read(template)).toEqual({});
  const filled = template.replace("> Be brief.\n", "$&\nIt is changed.\n\n> a = b[:]\n");
  expect(read(filled)).toEqual({ copy: "It is changed.\n\n> a = b[:]" });
});

test("a rubric with no questions has no template", () => {
  expect(answersTemplate(rubricOf({}))).toBeUndefined();
});

test.each([
  ["other headings", "Q1) Safe\nQuestion 2: Two\n**3.** Ends", { copy: "Safe", plan: "Two", loop: "Ends" }],
  [
    "plain numbers",
    "1. Safe\n2) Two\n1. again\n3. Ends",
    { copy: "Safe", plan: "Two\n1. again", loop: "Ends" },
  ],
  ["a list inside an answer", "## 2. Test plan\n1. one\n3. two", { plan: "1. one\n3. two" }],
  ["titles out of order", "## 1. The loop\nEnds\n# the copy\nSafe", { loop: "Ends", copy: "Safe" }],
  ["a heading inside code", "## 1\n```\n# 2 lists\n```", { copy: "```\n# 2 lists\n```" }],
  [
    "an answer on its heading's line",
    "## 1. It keeps the secret whole\n## 2. Test plan\nTwo",
    { copy: "It keeps the secret whole", plan: "Two" },
  ],
])("reads %s", (_, text, answers) => {
  expect(read(text)).toEqual(answers);
});

test("filling the rest never gives marks for a question with no answer", () => {
  const blank = withFindings(rubric);
  const filled = after({ ...blank, work: { ...blank.work, answers: new Map([["copy", "Safe"]]) } }, REST);
  expect(markOn(filled, "copy")).toMatchObject({ value: "1", answer: "Safe" });
  expect(markOn(filled, "plan")).toMatchObject({
    state: "open",
    reason: "No answer was found in answers.md.",
  });
});
