import * as z from "zod";
import { defineRule } from "./rule";

export const unhelpfulError = defineRule({
  id: "unhelpful-error",
  title: "Unhelpful error message",
  why:
    '"Invalid input" leaves the user to guess. A good message says what was wrong or what is accepted. ' +
    "The message is judged as the user sees it, together with the prints next to it and the prompt that follows.",
  before: `side = input("Which way? ")
if side != "l" and side != "r":
    print("Invalid input")
`,
  after: `side = input("Which way? ")
if side != "l" and side != "r":
    print("Please type l for left or r for right.")
`,
  options: z.strictObject({}),
  check() {
    return;
  },
});
