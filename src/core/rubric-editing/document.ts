import { kindOfFile, type DocumentKind } from "../rubric/file-kind";
import { readMarkerGuide } from "../rubric/marker-guide";
import type { RubricProblem } from "../rubric/problems";
import { plainText, type RubricFile } from "../rubric/read-yaml";
import { draftRubric, resolveRubric, type Loaders } from "../rubric/resolve";
import type { Rubric } from "../rubric/rubric";
import { RUBRIC_FORMAT } from "../rubric/schema";
import { LineIndex } from "../text/line-index";
import { valueAt, wordsOf, type Word } from "./words";

export interface Surroundings {
  readonly load: Loaders;
  readonly presets: readonly string[];
}

/** A rubric or a markers' file as it stands in the editor. Offsets count in `text`, whose line ends are LF. */
export interface RubricDocument extends RubricFile, Surroundings {
  readonly kind: DocumentKind;
  readonly lines: LineIndex;
  readonly words: readonly Word[];
}

export function rubricDocument(file: RubricFile, surroundings: Surroundings): RubricDocument {
  const { path } = file;
  const text = plainText(file);
  const kind = kindOfFile(path) ?? "rubric";
  return { ...surroundings, path, text, kind, lines: new LineIndex(text), words: wordsOf(text) };
}

export function offsetAt({ lines }: RubricDocument, line: number, column: number): number {
  const { start, end } = lines.span(line);
  return Math.min(start + column - 1, end);
}

/** The problems that stand in this file, or would if it read `text`. */
export function problemsOf(document: RubricDocument, text = document.text): RubricProblem[] {
  const file = { path: document.path, text };
  const { problems } =
    document.kind === "guide"
      ? readMarkerGuide(file, guidedRubric(document))
      : resolveRubric(file, document.load);
  return problems.filter(({ path }) => path === document.path);
}

/** The rubric that a markers' file lies beside. */
export function guidedRubric({ path, load }: RubricDocument): Rubric | undefined {
  const name = path.split(/[/\\]/).at(-1) ?? path;
  const file = load.base(name.replace(/\.marker\.yaml$/, ".yaml"), path);
  return "error" in file ? undefined : draftRubric(file, load);
}

/** What extending `reference` brings, however broken the rest of the document is. */
export function extendedRubric({ path, load }: RubricDocument, reference: string): Rubric | undefined {
  return draftRubric({ path, text: JSON.stringify({ format: RUBRIC_FORMAT, extends: reference }) }, load);
}

export function inheritedRubric(document: RubricDocument): Rubric | undefined {
  const reference = valueAt(document.words, ["extends"]);
  return reference && extendedRubric(document, reference.text);
}
