import * as z from "zod";
import { defineRule, type Confidence } from "../rule";
import { codeHolders } from "./codes";
import { excusedPlaces, isIdiom, resemblesIdiom } from "./exemptions";
import { constantFixes } from "./fix";
import { namings } from "./naming";
import { numbersIn, type WrittenNumber } from "./numbers";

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
    const numbers = numbersIn(file.tree).filter(
      ({ node, value }) => value !== -1 && !options.allow.includes(value) && !isExcused(node),
    );
    const namingOf = namings(
      file,
      numbers.filter((number) => !isZeroOrOne(number)),
    );
    const codeHolder = codeHolders(file);
    const reportOn = (number: WrittenNumber, confidence: Confidence, message: string, fault?: string) => {
      const fixes = () => constantFixes(number, file, submission.files);
      report({ at: number, subject: number.text, fixes, confidence, fault, message });
    };
    for (const number of numbers) {
      const { node, text } = number;
      if (isZeroOrOne(number)) {
        const holder = codeHolder(node);
        if (holder) reportOn(number, "suggested", codeMessage(text, holder));
        continue;
      }
      const { named, changing, fault } = namingOf(node);
      if (named === "yes" || isIdiom(number)) continue;
      const confidence = named === "perhaps" || resemblesIdiom(number) ? "suggested" : "certain";
      reportOn(number, confidence, changing ? startMessage(text, changing) : plainMessage(text), fault);
    }
  },
});

function isZeroOrOne({ value }: WrittenNumber): boolean {
  return value === 0 || value === 1;
}

function plainMessage(number: string): string {
  return `A reader cannot tell what ${number} stands for here. Give it a name with a constant, and use that name.`;
}

function startMessage(number: string, variable: string): string {
  return `${variable} changes, so it is not a name for ${number}. Give ${number} a constant of its own, and set ${variable} from that.`;
}

function codeMessage(number: string, variable: string): string {
  return `${number} looks like a code for one state of ${variable}. Use a constant whose name says which state.`;
}
