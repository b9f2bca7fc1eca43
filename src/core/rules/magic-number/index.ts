import * as z from "zod";
import { defineRule } from "../rule";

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
  check() {},
});
