import * as z from "zod";
import { defineRule } from "../rule";
import { chosenNames } from "../common/chosen-names";
import { customaryNames } from "./customs";
import { flawOf, type Flaw } from "./flaws";

const MESSAGES: Record<Flaw, (name: string, purpose: string) => string> = {
  short: (name, purpose) => `${name} is too short to tell a reader ${purpose}. Use a whole word or two.`,
  cryptic: (name, purpose) => `${name} is not a word that a reader will know. Spell out ${purpose}.`,
  vague: (name, purpose) => `${name} could mean almost anything. Choose a name that says ${purpose}.`,
  value: (name) => `${name} only repeats its value. Name it after what the number means in your program.`,
};

export const unclearName = defineRule({
  id: "unclear-name",
  title: "Unclear name",
  why:
    "A good name tells the reader what a variable holds or what a function does, " +
    "so that they need not work it out from the code around it.",
  before: `p = float(input("Price: "))
temp = int(input("How many? "))
print(p * temp)
`,
  after: `price = float(input("Price: "))
quantity = int(input("How many? "))
print(price * quantity)
`,
  options: z.strictObject({
    allow: z.array(z.string().min(1)).default([]).describe("Names that are never reported."),
    deny: z.array(z.string().min(1)).default([]).describe("Further names to report."),
  }),
  check({ file, options: { allow, deny }, report }) {
    const isCustomary = customaryNames(file);
    for (const chosen of chosenNames(file)) {
      const { name, node, role } = chosen;
      if (allow.includes(name)) continue;
      const denied = deny.includes(name);
      const flaw = denied ? "vague" : flawOf(chosen);
      if (!flaw || (!denied && isCustomary(chosen))) continue;
      const purpose =
        role === "function" ? "what it does" : role === "class" ? "what it models" : "what it holds";
      report({ at: node, confidence: "suggested", subject: name, message: MESSAGES[flaw](name, purpose) });
    }
  },
});
