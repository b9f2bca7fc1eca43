import * as z from "zod";
import { defineRule } from "../rule";
import { codeHolders } from "./codes";
import { excusedPlaces, isIdiom, resemblesIdiom } from "./exemptions";
import { constantFixes } from "./fix";
import { namings } from "./naming";
import { numbersIn } from "./numbers";

export const magicNumber = defineRule({
  id: "magic-number",
  title: "Magic number",
  why:
    "A bare number does not say what it stands for, and when it has to change you must find every copy. " +
    "A named constant explains the number and keeps it in one place.",
  before: `hours = float(input("Hours worked: "))
if hours > 40:
    print("You worked overtime.")
`,
  after: `FULL_TIME_HOURS = 40

hours = float(input("Hours worked: "))
if hours > FULL_TIME_HOURS:
    print("You worked overtime.")
`,
  options: z.strictObject({
    allow: z.array(z.number()).default([]).describe("Numbers that need no name, besides 0, 1 and -1."),
    ignoreCalls: z
      .array(z.string().min(1))
      .default([])
      .describe("Functions whose arguments need no names. `forward` also covers `pen.forward(...)`."),
  }),
  check({ file, submission, options, report }) {
    const isExcused = excusedPlaces(file, options.ignoreCalls);
    const namingOf = namings(file);
    const codeHolder = codeHolders(file);
    for (const number of numbersIn(file.tree)) {
      const { node, value, text } = number;
      if (value === -1 || options.allow.includes(value) || isExcused(node)) continue;
      const finding = {
        at: number,
        subject: text,
        fixes: () => constantFixes(number, file, submission.files),
      };
      if (value === 0 || value === 1) {
        const holder = codeHolder(node);
        if (holder) report({ ...finding, confidence: "suggested", message: codeMessage(text, holder) });
        continue;
      }
      const naming = namingOf(node);
      if (naming.named === "yes" || isIdiom(number)) continue;
      report({
        ...finding,
        confidence: naming.named === "perhaps" || resemblesIdiom(number) ? "suggested" : "certain",
        fault: naming.fault,
        message: naming.changing ? startMessage(text, naming.changing) : plainMessage(text),
      });
    }
  },
});

function plainMessage(number: string): string {
  return `A reader cannot tell what ${number} stands for here. Give it a name with a constant, and use that name.`;
}

function startMessage(number: string, variable: string): string {
  return `${variable} changes, so it is not a name for ${number}. Give ${number} a constant of its own, and set ${variable} from that.`;
}

function codeMessage(number: string, variable: string): string {
  return `${number} looks like a code for one state of ${variable}. Use a constant whose name says which state.`;
}
