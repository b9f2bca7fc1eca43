import type { PythonFile } from "../../python/file";
import type { Entry } from "../../python/outline";
import { counted } from "../../text/wording";
import type { Fault } from "./fault";

const STANDARD_STEP = "    ";
/** Python counts the indentation of a line that has a form feed, or follows a lone backslash, in its own way. */
const ODD_INDENT = /\f|^[ \t]*\\$/m;

/** How much further than its header a block is indented. */
interface Step {
  readonly first: Entry;
  readonly step: string;
}

/** Whether the blocks are surely those that the student meant, and each line's indentation is what it seems. */
export function hasPlainLayout({ problems, text }: PythonFile, outline: readonly Entry[]): boolean {
  if (!problems.every(({ python2 }) => python2)) return false;
  if (!/\f|\\$/m.test(text)) return true;
  return outline.every(({ gap, inline }) => inline || !ODD_INDENT.test(text.slice(gap.start, gap.end)));
}

/** The indentation of the line on which the entry starts. */
export function indentBefore({ node }: Entry, { lines, text }: PythonFile): string {
  return text.slice(lines.start(lines.lineAt(node.start)), node.start);
}

export function blockSteps(file: PythonFile, outline: readonly Entry[]): Step[] {
  const steps: Step[] = [];
  outline.forEach((first, index) => {
    if (first.inline || !first.header || first.header !== outline[index - 1]) return;
    const outer = indentBefore(first.header, file);
    const inner = indentBefore(first, file);
    steps.push({ first, step: inner.startsWith(outer) ? inner.slice(outer.length) : inner });
  });
  return steps;
}

/** The step that the student uses most. The starter code has a say only if they wrote no block. */
export function usualStep(file: PythonFile, steps: readonly Step[]): string {
  const own = steps.filter(({ first }) => !file.isStarter(first.node));
  const counts = new Map([[STANDARD_STEP, 0]]);
  for (const { step } of own.length > 0 ? own : steps) {
    if (!isMixed(step)) counts.set(step, (counts.get(step) ?? 0) + 1);
  }
  return [...counts].reduce((best, other) => (other[1] > best[1] ? other : best))[0];
}

export function unevenBlocks(steps: readonly Step[], usual: string): Fault[] {
  return steps
    .filter(({ step }) => step !== usual)
    .map(({ first: { node, gap }, step }) => {
      const at = { start: node.tree.text.lastIndexOf("\n", gap.end - 1) + 1, end: gap.end };
      const [subject, message] = describe(step, usual);
      return { at, confidence: "certain", subject, message };
    });
}

function describe(step: string, usual: string): [Fault["subject"], string] {
  const advice = `Indent every block by ${sizeOf(usual)}.`;
  if (isMixed(step))
    return ["tabs-and-spaces", `This block is indented with both tabs and spaces. ${advice}`];
  return [
    isMixed(step + usual) ? "tabs-and-spaces" : "indent-width",
    `This block is indented by ${sizeOf(step)}, unlike others in the file. ${advice}`,
  ];
}

function isMixed(indent: string): boolean {
  return indent.includes("\t") && indent.includes(" ");
}

function sizeOf(step: string): string {
  return counted(step.length, step.startsWith("\t") ? "tab" : "space");
}
