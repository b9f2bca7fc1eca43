import * as z from "zod";
import type { PythonFile } from "../../python/file";
import { outlineOf, type Entry } from "../../python/outline";
import type { Fix } from "../../python/parsed";
import { defineRule } from "../rule";
import { longRuns, sharedLines } from "./crowding";
import { KINDS, type Fault } from "./fault";
import { blockSteps, hasPlainLayout, indentBefore, unevenBlocks, usualStep } from "./indents";
import { crampedOperators } from "./operators";
import { reindent } from "./reindent";

export const whitespace = defineRule({
  id: "whitespace",
  title: "Untidy white space",
  why:
    "Even indentation, spaces around `=` and comparisons, one statement a line and a blank line between steps " +
    "let the reader see a program's shape before reading it. Any indent width will do if the whole file keeps to it, " +
    'and keyword arguments and defaults (`end=""`) need no spaces.',
  before: `lives=3
while lives>0:
    print(lives); lives-=1
if lives == 0:
  print("Game over")
`,
  after: `lives = 3
while lives > 0:
    print(lives)
    lives -= 1
if lives == 0:
    print("Game over")
`,
  options: z.strictObject({
    kinds: z
      .array(z.enum(KINDS))
      .default([...KINDS])
      .describe("The kinds of fault to check."),
    maxRun: z
      .int()
      .min(1)
      .default(30)
      .describe("The most lines of code in a row with no blank line or comment line."),
  }),
  subjects: () => KINDS,
  check({ file, options: { kinds, maxRun }, report }) {
    // Where the layout is in doubt, only faults within a line can be judged.
    const outline = hasPlainLayout(file, outlineOf(file.tree)) ? outlineOf(file.tree) : [];
    const steps = blockSteps(file, outline);
    const step = usualStep(file, steps);
    const faults = [
      ...unevenBlocks(steps, step),
      ...crampedOperators(file),
      ...sharedLines(file, outline),
      ...longRuns(file, outline, maxRun),
    ].filter(({ subject }) => kinds.includes(subject));

    let fixes: readonly Fix[] | undefined;
    for (const { at, confidence, subject, message } of oneOfAKindALine(faults, file)) {
      report({ at, confidence, subject, message, fixes: () => (fixes ??= [tidy(file, faults, step)]) });
    }
  },
});

function oneOfAKindALine(faults: readonly Fault[], { lines }: PythonFile): Iterable<Fault> {
  const kept = new Map<string, Fault>();
  for (const fault of faults) {
    const key = `${fault.subject} ${lines.lineAt(fault.at.start)}`;
    const rival = kept.get(key);
    if (!rival || (rival.confidence === "suggested" && fault.confidence === "certain")) kept.set(key, fault);
  }
  return kept.values();
}

function tidy(file: PythonFile, faults: readonly Fault[], step: string): Fix {
  const reindents = faults.some(({ subject }) => subject === "indent-width" || subject === "tabs-and-spaces");
  const outline = outlineOf(file.tree);
  const indents = new Map<Entry | undefined, string>();
  for (const [index, entry] of outline.entries()) {
    const previous = outline[index - 1];
    const carriedOn = () => (indents.get(previous) ?? "") + (previous === entry.header ? step : "");
    indents.set(
      entry,
      reindents ? step.repeat(entry.depth) : entry.inline ? carriedOn() : indentBefore(entry, file),
    );
  }
  const mends = faults.flatMap(({ edits }) => edits?.((entry) => indents.get(entry) ?? "") ?? []);
  return {
    title: "Tidy the white space in this file",
    edits: [...mends, ...(reindents ? reindent(file, outline, step) : [])],
  };
}
