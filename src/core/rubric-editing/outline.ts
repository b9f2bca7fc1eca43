import { pointsIn } from "../rubric/build-sections";
import { MERGED_BY_ID } from "../rubric/merge";
import { draftRubric } from "../rubric/resolve";
import type { Rubric } from "../rubric/rubric";
import type { Span } from "../text/span";
import type { RubricDocument } from "./document";
import { pointsText, worthOf } from "./documentation";
import { listAround } from "./shape";
import { valueAt, type Steps, type Word } from "./words";

export interface OutlineEntry extends Span {
  readonly name: string;
  readonly kind: "key" | "section" | "group" | "item" | "condition";
  /** Its points, if the rubric is sound enough to add them up. */
  readonly detail?: string;
  /** The word that names it. */
  readonly selection: Span;
  readonly children: readonly OutlineEntry[];
}

export interface SubTotal {
  readonly offset: number;
  readonly label: string;
}

/** A top-level key, a rule, or an entry of a list, with the words that lie directly in it. */
interface Part {
  readonly path: Steps;
  readonly first: Word;
  readonly values: Map<string, Word>;
  readonly children: Part[];
  end: number;
}

/** The mappings whose keys are worth a line each. */
const KEYED = new Set(["rules", "answers", "notes"]);
const KINDS = new Map<string, OutlineEntry["kind"]>([
  ["sections", "section"],
  ["items", "item"],
  ["conditions", "condition"],
]);

export function outlineOf(document: RubricDocument): OutlineEntry[] {
  return outlineWith(document, document.kind === "rubric" ? draftRubric(document, document.load) : undefined);
}

/** What the rubric, each section and each group come to, with what they inherit, after the word that names them. */
export function subTotalsOf(document: RubricDocument): SubTotal[] {
  const rubric = document.kind === "rubric" ? draftRubric(document, document.load) : undefined;
  if (!rubric) return [];
  const within = ({ kind, detail, selection, children }: OutlineEntry): SubTotal[] => [
    ...(detail && (kind === "section" || kind === "group") ? [{ offset: selection.end, label: detail }] : []),
    ...children.flatMap(within),
  ];
  const title = valueAt(document.words, ["title"]) ?? valueAt(document.words, ["extends"]);
  const whole = title ? [{ offset: title.end, label: pointsText(rubric.max) }] : [];
  return [...whole, ...outlineWith(document, rubric).flatMap(within)];
}

function outlineWith({ words }: RubricDocument, rubric: Rubric | undefined): OutlineEntry[] {
  const known = factsOf(rubric);
  const entryOf = ({ path, first, values, children, end }: Part): OutlineEntry => {
    const kind = KINDS.get(listAround(path)) ?? "key";
    const [id, title] = [values.get("id"), values.get("title")];
    const facts = id && known.get(`${kind} ${id.text}`);
    const { start, end: nameEnd, text } = title ?? id ?? first;
    return {
      name: (title ? text : (facts?.name ?? text)).trim() || "(untitled)",
      kind: facts?.kind ?? kind,
      detail: facts?.detail,
      start: first.start,
      end,
      selection: { start, end: nameEnd },
      children: children.map(entryOf),
    };
  };
  return partsOf(words).map(entryOf);
}

type Facts = Pick<OutlineEntry, "name" | "kind" | "detail">;

/** By the kind of list and the id. An id that is used twice has no facts: either entry might be meant. */
function factsOf(rubric: Rubric | undefined): Map<string, Facts | undefined> {
  const known = new Map<string, Facts | undefined>();
  const add = (key: string, facts: Facts) => known.set(key, known.has(key) ? undefined : facts);
  for (const { id, title } of rubric?.conditions ?? [])
    add(`condition ${id}`, { name: title, kind: "condition" });
  for (const { id, title, max, items } of rubric?.sections ?? []) {
    add(`section ${id}`, { name: title, kind: "section", detail: pointsText(max) });
    for (const item of items)
      add(`item ${item.id}`, { name: item.title, kind: "item", detail: worthOf(item) });
    for (const group of new Set(items.flatMap(({ groups }) => groups))) {
      const worth = pointsIn(items.filter(({ groups }) => groups.includes(group)));
      add(`item ${group.id}`, { name: group.title, kind: "group", detail: pointsText(worth) });
    }
  }
  return known;
}

function isPart(path: Steps): boolean {
  const [top] = path;
  if (path.length === 1) return typeof top === "string";
  return KEYED.has(String(top)) ? path.length === 2 : MERGED_BY_ID.has(listAround(path));
}

function partsOf(words: readonly Word[]): Part[] {
  const parts = new Map<string, Part>();
  const top: Part[] = [];
  for (const word of words) {
    const steps = word.role === "key" ? [...word.path, word.text] : word.path;
    let around: Part | undefined;
    for (const path of steps.map((_, index) => steps.slice(0, index + 1)).filter(isPart)) {
      const key = JSON.stringify(path);
      const part = parts.get(key) ?? {
        path,
        first: word,
        values: new Map<string, Word>(),
        children: [],
        end: 0,
      };
      if (!parts.has(key)) (around?.children ?? top).push(part);
      parts.set(key, part);
      part.end = word.end;
      around = part;
    }
    if (word.role === "value" && around?.path.length === steps.length - 1 && listAround(around.path)) {
      around.values.set(String(steps.at(-1)), word);
    }
  }
  return top;
}
