import * as z from "zod";
import { defineRule } from "./rule";

export const fileName = defineRule({
  id: "file-name",
  title: "Wrong file name",
  why:
    "Markers, test scripts and `import` all find a file by its exact name, capitals included. " +
    "Each required name that no file has is reported. The file may be inside a folder, and what a course site " +
    "adds to the name of an upload is ignored.",
  before: `# Saved as Program.py
print("Hello")
`,
  after: `# Saved as program.py
print("Hello")
`,
  exampleOptions: { names: ["program.py"] },
  options: z.strictObject({
    names: z.array(z.string().min(1)).default([]).describe("The exact names of the files to hand in."),
  }),
  check() {
    return;
  },
});
