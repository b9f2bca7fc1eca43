import * as z from "zod";
import { defineRule } from "../rule";
import { firstLineOf, shownBy } from "../common/shown-text";
import { messagesAround } from "./surroundings";
import { isComplaint, isVague, saysWhatIsAccepted } from "./wording";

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
  check({ file, report }) {
    const shown = shownBy(file);
    const complaints = shown.filter(({ text, call }) => isComplaint(text, call) && isVague(text));
    if (complaints.length === 0) return;
    // A program that also prints "Valid" is giving its result.
    const givesVerdicts = shown.some(({ text }) => /^valid[.!]?$/i.test(text.trim()));
    const messageOf = messagesAround(shown);
    const judged = new Set<unknown>();
    for (const complaint of complaints) {
      const { text, at } = complaint;
      if (judged.has(complaint)) continue;
      if (givesVerdicts && /^(?:invalid|not valid)[.!]?$/i.test(text.trim())) continue;
      const { parts, prompt, goesOn } = messageOf(complaint);
      for (const part of [...parts, prompt]) judged.add(part);
      if (goesOn || !parts.every((part) => isVague(part.text))) continue;
      if (prompt && saysWhatIsAccepted(prompt.text)) continue;
      const subject = text.replace(/\s+/g, " ").trim();
      report({
        at: firstLineOf(at, file),
        confidence: "suggested",
        subject,
        message: `"${subject}" does not tell the user what was wrong. Say that, or say what they can type.`,
      });
    }
  },
});
