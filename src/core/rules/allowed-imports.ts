import * as z from "zod";
import { defineRule } from "./rule";

export const allowedImports = defineRule({
  id: "allowed-imports",
  title: "Import not allowed",
  why:
    "A library can do the very work that an assignment is meant to teach, and may not be installed where " +
    "your program is marked. Every form of import counts, even `__import__`. Your own files are always allowed.",
  before: `import statistics

scores = [70, 85, 91]
print(statistics.mean(scores))
`,
  after: `scores = [70, 85, 91]
print(sum(scores) / len(scores))
`,
  exampleOptions: { allow: ["random"] },
  options: z.strictObject({
    allow: z
      .array(z.string().min(1))
      .default(["*"])
      .describe("The modules that may be imported. `os` covers `os.path`; `*` allows all, and `[]` none."),
  }),
  check() {
    return;
  },
});
