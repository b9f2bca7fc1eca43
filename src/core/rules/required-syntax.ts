import * as z from "zod";
import type { PythonFile } from "../python/file";
import { programFiles } from "../python/modules";
import { defineRule } from "./rule";
import { construct, constructsOption } from "./common/constructs/catalogue";

export const requiredSyntax = defineRule({
  id: "required-syntax",
  title: "Required syntax missing",
  why:
    "An assignment that is about loops, say, is not done by a program that gets the right output without one. " +
    "A required construct is reported when none of your files uses it. A comprehension counts as a `loop`. Starter code does not count.",
  before: `print("Hip hip hooray!")
print("Hip hip hooray!")
print("Hip hip hooray!")
`,
  after: `CHEERS = 3

for cheer in range(CHEERS):
    print("Hip hip hooray!")
`,
  exampleOptions: { constructs: ["loop"] },
  options: z.strictObject({ constructs: constructsOption("What students must use at least once.") }),
  judgesStarter: true,
  subjects: ({ constructs }) => constructs,
  check({ file, submission, options, report }) {
    if (file !== submission.first) return;
    for (const subject of new Set(options.constructs)) {
      const { words, find, alsoMetBy, mayUse } = construct(subject);
      const usesIn = (one: PythonFile) => [...find(one), ...(alsoMetBy?.(one) ?? [])];
      const usesIt = (one: PythonFile) => usesIn(one).some((token) => !one.isStarter(token));
      if (usesIt(file) || programFiles(submission).some(usesIt)) continue;
      const isGiven = programFiles(submission).some((one) => usesIn(one).length > 0);
      const fault = isGiven ? "only the starter code uses that" : "your program does not use that";
      report({
        at: file.lines.span(1),
        confidence:
          submission.whole && !(mayUse && programFiles(submission).some(mayUse)) ? "certain" : "suggested",
        subject,
        message: `This assignment asks for ${words}, but ${fault}. Use it where the task calls for it.`,
      });
    }
  },
});
