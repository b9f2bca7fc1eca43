import { isMap, parseDocument, type YAMLMap } from "yaml";
import type { RubricFix } from "../rubric/fix";
import type { RubricProblem } from "../rubric/problems";
import { readYaml } from "../rubric/read-yaml";
import { draftRubric } from "../rubric/resolve";
import { itemsOf } from "../rubric/rubric";
import { RUBRIC_FORMAT } from "../rubric/schema";
import { yamlText } from "../rules/explanation";
import { applyEdits, type Span, type TextEdit } from "../text/span";
import { offsetAt, problemsOf, type RubricDocument } from "./document";
import { turnOn, unlink } from "./link-fixes";
import { indentAt, insertion, pairNamed, removePair, spanOf } from "./yaml-edits";

export interface QuickFix {
  readonly title: string;
  readonly edits: readonly TextEdit[];
}

/** The ways to put one of the document's problems right, the likeliest first. */
export function quickFixes(document: RubricDocument, problem: RubricProblem): QuickFix[] {
  if (!problem.fix) return [];
  const root = parseDocument(document.text, { uniqueKeys: false }).contents;
  if (!isMap(root)) return [];
  const start = offsetAt(document, problem.line, problem.column);
  const end = offsetAt(document, problem.endLine, problem.endColumn);
  return candidates(problem.fix, { start, end }, document, root).filter((fix) =>
    cures(fix, problem, document),
  );
}

function candidates(fix: RubricFix, at: Span, document: RubricDocument, root: YAMLMap): QuickFix[] {
  const { text } = document;
  const replacing = (title: string, value: string) => {
    const quote = /^["']/.exec(text.charAt(at.start))?.[0];
    const written = quote && !/["'\\]/.test(value) ? quote + value + quote : yamlText(value);
    return [{ title, edits: [{ ...at, text: written }] }];
  };
  switch (fix.kind) {
    case "respell":
      return replacing(`Change to "${fix.text}"`, fix.text);
    case "set-total":
      return replacing(`Set the total to ${fix.text}`, fix.text);
    case "rename-id": {
      const id = unusedId(fix.id, document);
      return replacing(`Rename to "${id}"`, id);
    }
    case "settle-link":
      return [
        { title: `Turn on "${fix.rule}"`, edits: turnOn(text, root, fix.rule) },
        { title: `Unlink "${fix.rule}"`, edits: unlink(text, root, at.start) },
      ];
    case "remove-extends": {
      const pair = pairNamed(root, "extends");
      return pair ? [{ title: 'Remove "extends"', edits: removePair(text, root, pair) }] : [];
    }
    case "add-format": {
      const line = `format: ${RUBRIC_FORMAT}`;
      const { start } = spanOf(root.items[0]?.key);
      const separator = root.flow ? ", " : `\n${indentAt(text, start)}`;
      return [{ title: `Add "${line}"`, edits: [insertion(start, line + separator)] }];
    }
  }
}

function unusedId(id: string, document: RubricDocument): string {
  const rubric = draftRubric(document, document.load);
  const items = rubric ? itemsOf(rubric).flatMap((item) => [item, ...item.groups, ...item.levels]) : [];
  const taken = new Set(
    [...items, ...(rubric?.sections ?? []), ...(rubric?.conditions ?? [])].map((one) => one.id),
  );
  let number = 2;
  while (taken.has(`${id}-${number}`)) number++;
  return `${id}-${number}`;
}

/** A respelt key may be there already, and a value may be shared through an anchor: trying is the sure test. */
function cures({ edits }: QuickFix, problem: RubricProblem, document: RubricDocument): boolean {
  const text = applyEdits(document.text, edits);
  const alike = (problems: readonly RubricProblem[]) =>
    problems.filter(({ message }) => message === problem.message).length;
  const isReadable = readYaml({ path: document.path, text }).root !== undefined;
  return isReadable && alike(problemsOf(document, text)) < alike(problemsOf(document));
}
