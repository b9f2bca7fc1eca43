import type { Fix } from "../python/parsed";
import type { Span } from "../text/span";
import type { Finding } from "./finding";

/** A finding's fixes, and one that makes the same fix wherever else its rule offers it in the file. */
export function withAllAlike(finding: Finding, findings: readonly Finding[]): readonly Fix[] {
  const fixes = finding.fixes?.() ?? [];
  const [first] = fixes;
  // A fix that invents a name needs the student's thought each time.
  if (!first || fixes.some(({ placeholder }) => placeholder !== undefined)) return fixes;

  const alike: Fix[] = [];
  for (const other of findings.filter(({ rule }) => rule === finding.rule)) {
    const fix = other.fixes?.().find(({ title }) => title === first.title);
    if (fix && !alike.some((taken) => clash(taken, fix))) alike.push(fix);
  }
  if (alike.length < 2) return fixes;
  return [
    ...fixes,
    { title: `${first.title} (all ${alike.length})`, edits: alike.flatMap(({ edits }) => edits) },
  ];
}

function clash(a: Fix, b: Fix): boolean {
  const meet = (x: Span, y: Span) => x.start <= y.end && y.start <= x.end;
  return a.edits.some((x) => b.edits.some((y) => meet(x, y)));
}
