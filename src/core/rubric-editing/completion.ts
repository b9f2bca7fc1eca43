import { MARKING_KEYS } from "../rubric/build-sections";
import { ITEM_KINDS, MERGED_BY_ID } from "../rubric/merge";
import type { Span } from "../text/span";
import { cursorAt, type Cursor } from "./cursor";
import type { RubricDocument } from "./document";
import { keyDocumentation } from "./documentation";
import { keyNames, valueNames } from "./names";
import { choicesOf, formsAt, keysOf, lastKey, listAround, REMOVAL, type Shape } from "./shape";
import { ENTRY_SNIPPETS, snippetText, TOP_SNIPPETS, WHOLE_RUBRIC, type Snippet } from "./snippets";
import { keysAt, samePath, valueAt } from "./words";

export interface Completion extends Span {
  readonly label: string;
  readonly kind: "key" | "value" | "snippet";
  readonly detail?: string;
  /** Markdown. */
  readonly documentation: string;
  /** In snippet syntax for a snippet. The editor adds the line's own indentation to each further line. */
  readonly text: string;
}

type Offer = Omit<Completion, keyof Span>;

export function completionsAt(document: RubricDocument, offset: number): Completion[] {
  const cursor = cursorAt(document, offset);
  if (!cursor) return [];
  const { start, end, hang } = cursor;
  const offers = lacksDash(cursor) ? newEntries(cursor) : offersAt(cursor);
  return offers.map((offer) => ({ ...offer, start, end, text: hanging(offer.text, hang) }));
}

function hanging(text: string, columns: number): string {
  return text.replaceAll("\n", `\n${" ".repeat(columns)}`);
}

/** True on a line of its own under a key that takes a list. */
function lacksDash({ document, role, path, flow }: Cursor): boolean {
  return role === "open" && !flow && formsAt(document.kind, path).some(({ items }) => items);
}

function newEntries(cursor: Cursor): Offer[] {
  const offers = offersAt({ ...cursor, path: [...cursor.path, -1] });
  return offers.map((offer) => ({ ...offer, text: `- ${hanging(offer.text, 2)}` }));
}

function offersAt(cursor: Cursor): Offer[] {
  const { document, role, path, flow } = cursor;
  if (role === "value") return values(cursor);
  if (role === "key") return keys(cursor);
  // The line continues a value that began above.
  if (path.length > 0 && valueAt(document.words, path)?.role === "value") return [];
  const isAlone = keysAt(document.words, path).length === 0;
  return [
    ...(isAlone && listAround(path) ? values(cursor) : []),
    ...snippets(cursor, isAlone),
    ...(flow ? [] : keys(cursor)),
  ];
}

function keys(cursor: Cursor): Offer[] {
  const { document, path, hasColon, quoted } = cursor;
  const present = keysAt(document.words, path).map(({ text }) => text);
  const offer = (label: string, rest: string) =>
    ({ label, kind: "key", text: hasColon || quoted ? label : `${label}:${rest}` }) as const;

  const named = keyNames(document, path)?.map(({ name, ...facts }) => ({
    ...facts,
    ...offer(name, document.kind === "rubric" ? " true" : " "),
  }));
  const offers =
    named ??
    [...keysAllowed(cursor, present)].map(([key, shape]) => ({
      ...offer(key, cursor.flow ? " " : opening(shape)),
      documentation: keyDocumentation(shape),
    }));
  return offers.filter(({ label }) => !present.includes(label));
}

function keysAllowed({ document, path }: Cursor, present: readonly string[]): Map<string, Shape> {
  const allowed = keysOf(formsAt(document.kind, path));
  const list = listAround(path);
  if (allowed.size > 0 && MERGED_BY_ID.has(list) && valueAt(document.words, ["extends"])) {
    allowed.set("remove", REMOVAL);
  }
  if (list === "items") {
    if (ITEM_KINDS.some((kind) => present.includes(kind)))
      for (const kind of ITEM_KINDS) allowed.delete(kind);
    if (present.includes("items")) for (const key of MARKING_KEYS) allowed.delete(key);
  }
  return allowed;
}

/** What follows a key's colon in block style. */
function opening({ type, items }: Shape): string {
  if (type === "object") return "\n  ";
  return items?.properties || items?.$ref ? "\n  - " : " ";
}

function values({ document, path, quoted }: Cursor): Offer[] {
  const forms = formsAt(document.kind, path);
  const key = lastKey(path);
  const owner = keysOf(formsAt(document.kind, path.slice(0, path.lastIndexOf(key)))).get(key);
  const documentation = (key === "remove" ? REMOVAL : owner)?.description ?? "";
  const alone = choicesOf(key === "remove" ? [REMOVAL] : forms);
  const inList = quoted || alone.length > 0 ? [] : choicesOf(formsAt(document.kind, [...path, 0]));
  const offers = [
    ...(forms.length > 0 ? valueNames(document, path) : []).map(({ name, ...facts }) => ({
      ...facts,
      label: name,
      text: name,
    })),
    ...alone.map((label) => ({ label, text: label, documentation })),
    ...inList.map((label) => ({ label, text: `[${label}]`, documentation })),
  ];
  const taken = takenBeside(document, path);
  return offers.filter(({ label }) => !taken.has(label)).map((offer) => ({ ...offer, kind: "value" }));
}

/** The values in the same list, or for an id, the ids of the other entries. */
function takenBeside({ words }: RubricDocument, path: Cursor["path"]): Set<string> {
  const place = path.length - (path.at(-1) === "id" ? 2 : 1);
  if (typeof path[place] !== "number") return new Set();
  const beside = words.filter(
    (word) => word.role !== "key" && samePath(word.path.toSpliced(place, 1), path.toSpliced(place, 1)),
  );
  return new Set(beside.map(({ text }) => text));
}

function snippets({ document, path, flow, quoted }: Cursor, isAlone: boolean): Offer[] {
  if (document.kind === "guide" || quoted || formsAt(document.kind, path).length === 0) return [];
  const offer = ({ label, documentation, keys }: Snippet): Offer => ({
    label,
    kind: "snippet",
    documentation,
    text: snippetText(keys, flow ? "flow" : "block"),
  });
  if (path.length > 0) return isAlone ? (ENTRY_SNIPPETS.get(listAround(path)) ?? []).map(offer) : [];
  const present = keysAt(document.words, []);
  const missing = TOP_SNIPPETS.filter(({ keys }) => !present.some(({ text }) => Object.hasOwn(keys, text)));
  return (isAlone ? [WHOLE_RUBRIC] : missing).map(offer);
}
