import * as z from "zod";
import { defineRule } from "./rule";

export const namingConvention = defineRule({
  id: "naming-convention",
  title: "Naming convention",
  why:
    "The shape of a name tells the reader what it is: `CapWords` for a class, `UPPER_CASE` for a value that " +
    "never changes, and one style, `camelCase` or `snake_case`, for variables and functions.",
  before: `playerName = input("Name: ")
homeTown = input("Town: ")
lucky_colour = input("Colour: ")
`,
  after: `playerName = input("Name: ")
homeTown = input("Town: ")
luckyColour = input("Colour: ")
`,
  options: z.strictObject({
    style: z
      .enum(["consistent", "camelCase", "snake_case"])
      .default("consistent")
      .describe("How variables and functions are written. `consistent` accepts either style, but not a mix."),
  }),
  check() {},
});
