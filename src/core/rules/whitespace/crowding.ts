import type { PythonFile } from "../../python/file";
import { firstToken, type Entry } from "../../python/outline";
import type { Fault } from "./fault";

const BREATHER = /\n[ \t]*[\n#]/;

/** Each statement that shares its line. A body after its header's colon is a style that some markers accept. */
export function sharedLines({ text }: PythonFile, outline: readonly Entry[]): Fault[] {
  const sharing = outline.filter((entry) => entry.inline && !isStub(entry));
  return sharing.map((entry) => {
    const { node, gap } = entry;
    const afterSemicolon = text[gap.start - 1] === ";";
    let start = afterSemicolon ? gap.start - 1 : gap.start;
    while (text[start - 1] === " " && afterSemicolon) start--;
    return {
      at: afterSemicolon ? { start: gap.start - 1, end: gap.start } : firstToken(node),
      confidence: afterSemicolon ? "certain" : "suggested",
      subject: "statements-on-one-line",
      message: afterSemicolon
        ? "This ; puts two statements on one line. Give each a line of its own."
        : "This statement is easy to miss after the colon. Move it to an indented line of its own.",
      edits: (indentOf) => [{ start, end: gap.end, text: `\n${indentOf(entry)}` }],
    };
  });
}

function isStub({ node: { parent, type, text } }: Entry): boolean {
  return parent?.children.length === 1 && (type === "pass_statement" || text === "...");
}

/** Each run of more than `max` statements with no blank line or comment line. */
export function longRuns(file: PythonFile, outline: readonly Entry[], max: number): Fault[] {
  const runs: (readonly Entry[])[] = [];
  let from = 0;
  const endRun = (end: number, next: number) => {
    if (end - from > max) runs.push(outline.slice(from, end));
    from = next;
  };
  outline.forEach(({ node, gap }, index) => {
    if (file.isStarter(node)) endRun(index, index + 1);
    else if (BREATHER.test(file.text.slice(gap.start, gap.end))) endRun(index, index);
  });
  endRun(outline.length, outline.length);

  return runs.flatMap((run) => {
    const [first] = run;
    if (!first) return [];
    return {
      at: firstToken(first.node),
      confidence: "suggested",
      subject: "no-blank-lines",
      message: `From here, ${run.length} lines of code follow with no blank line. Leave one between the steps.`,
      edits: () =>
        seams(run, max).map(({ node }) => {
          const start = file.lines.start(file.lines.lineAt(node.start)) - 1;
          return { start, end: start, text: "\n" };
        }),
    };
  });
}

/** The entries to put a blank line above, so that no part is longer than `max` and none is a scrap. */
function seams(run: readonly Entry[], max: number): Entry[] {
  const found: Entry[] = [];
  const least = Math.ceil(max / 3);
  for (let from = 0; run.length - from > max;) {
    let best = Math.min(from + max, run.length - least);
    for (let at = best - 1; at >= from + least; at--) {
      if (awkwardness(run[at], run[at - 1]) < awkwardness(run[best], run[best - 1])) best = at;
    }
    const seam = run[best];
    if (seam && !seam.inline) found.push(seam);
    from = best;
  }
  return found;
}

/** A blank line reads best where a block has just ended or is about to start, and the shallower the better. */
function awkwardness(entry: Entry | undefined, previous: Entry | undefined): number {
  if (!entry || !previous || entry.inline) return Infinity;
  const { node, depth } = entry;
  if (depth > previous.depth || node.parent?.type === "decorated_definition") return Number.MAX_SAFE_INTEGER;
  const isEdge = depth < previous.depth || node.children.some(({ type }) => type === "block");
  return depth + (node.type.endsWith("_clause") ? 1.5 : 0) + (isEdge ? 0 : 0.75);
}
