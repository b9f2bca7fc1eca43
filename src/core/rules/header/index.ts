import { defineRule } from "../rule";
import { headerOptions, subjectOf } from "./options";

export const header = defineRule({
  id: "header",
  title: "Incomplete header",
  why: "The comments at the top of a file tell a reader who wrote the program and what it is for, before any code.",
  before: `print("Heads or tails?")
`,
  after: `# Name: Imani Castellan
# Description: Tosses a coin and asks the player to call it.

print("Heads or tails?")
`,
  options: headerOptions,
  subjects: ({ fields }) => [...fields.map(subjectOf), "position"],
  check() {},
});
