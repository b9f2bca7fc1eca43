import type { Line } from "./lines";
import { isTotalLabel } from "./totals";
import { NOTE } from "./vocabulary";

export interface Branch extends Line {
  readonly children: Branch[];
  readonly isTotal: boolean;
}

const DEEPEST = 6;

/** Nests lines by heading level, indentation and numbering. A total stays outermost: it is often pushed right. */
export function nested(lines: readonly Line[]): Branch[] {
  const roots: Branch[] = [];
  const headings: string[] = [];
  let open: Branch[] = [];
  for (const line of lines) {
    const isTotal = line.text === "" || isTotalLabel(line.text, line.mark ? headings : []);
    const branch = { ...line, children: [], isTotal };
    if (isTotal) {
      roots.push(branch);
      open = [];
    } else if (!line.mark && NOTE.test(line.text)) {
      (open.findLast(({ children }) => children.length > 0)?.children ?? roots).push(branch);
    } else {
      open = open.slice(0, Math.min(DEEPEST, open.findLastIndex((parent) => isInside(line, parent)) + 1));
      (open.at(-1)?.children ?? roots).push(branch);
      if (!line.mark || line.isMarkApart || line.headingLevel) headings.push(line.text);
      open.push(branch);
    }
  }
  return roots;
}

function isInside(line: Line, parent: Branch): boolean {
  if (parent.headingLevel) return (line.headingLevel ?? Infinity) > parent.headingLevel;
  if (line.headingLevel) return false;
  if (line.indent !== parent.indent) return line.indent > parent.indent;
  if (line.label === undefined) return false;
  const style = styleOf(line.label);
  if (parent.label === undefined && !parent.mark) return true;
  if (parent.label !== undefined && style === styleOf(parent.label)) return false;
  if (parent.label !== undefined && partsOf(line.label).startsWith(partsOf(parent.label))) return true;
  const startsAList = /^\(?[1a][.)]?$|^\(?i[.)]$|^[^\p{L}\p{N}]$/iu.test(line.label);
  return (startsAList && !/^\d+[.,]\d/.test(parent.label ?? "")) || continuesList(style, parent);
}

function continuesList(style: string, { children }: Branch): boolean {
  const before = children.findLast(({ label }) => label !== undefined)?.label;
  return before !== undefined && styleOf(before) === style && !/\d[.,]\d/.test(before);
}

const styleOf = (label: string) =>
  label
    .replace(/\d+/g, "1")
    .replace(/[a-z]+/g, "a")
    .replace(/[A-Z]+/g, "A");
const partsOf = (label: string) => `${label.match(/\d+|[a-z]+/gi)?.join(".") ?? label}.`;

export function hasMarks({ mark, children }: Branch): boolean {
  return mark !== undefined || children.some(hasMarks);
}
