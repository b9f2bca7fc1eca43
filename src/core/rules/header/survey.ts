import type { PythonFile } from "../../python/file";
import { wordsOf } from "../../python/names";
import { remembered } from "../../remembered";
import { MAX_PATTERN_LINE } from "../../text/pattern";
import { PatternBudget } from "../../text/pattern-budget";
import { patternMatcher } from "../../text/pattern-matcher";
import { idEvidence, tutorialEvidence, versionEvidence } from "./details";
import { entriesOf, hasLabel, type Entry } from "./entries";
import { strongest, type Evidence } from "./evidence";
import { isUnfilled } from "./labels";
import { functionComment, type HeaderLine } from "./lines";
import type { BuiltInField, CustomField, Field } from "./options";
import { nameEvidence } from "./person";
import { descriptionEvidence, featuresEvidence, isProse, limitationsEvidence, type Setting } from "./prose";

/** What some lines of a header show of one field. */
export interface Sighting {
  readonly evidence: Evidence;
  /** The first line that gives the field. */
  readonly at?: HeaderLine;
  /** A line that has the field's label, and whether it has a value too. */
  readonly label?: { readonly line: HeaderLine; readonly filled: boolean };
}

export type Survey = (field: Field) => Sighting;

export function survey(lines: readonly HeaderLine[], fields: readonly Field[], file: PythonFile): Survey {
  const ownLabels = fields.flatMap((field) => (typeof field === "string" ? [] : field.label));
  const onFunction = new Set(functionComment(lines, file));
  const all = entriesOf(lines, ownLabels);
  const entries = all.filter(({ line }) => !onFunction.has(line));
  const asides = all.filter(({ line }) => onFunction.has(line));
  const judges = judgesFor(entries, file);
  const budget = new PatternBudget();
  const known = new Map<Field, Sighting>();
  return (field) => {
    const sighting =
      known.get(field) ??
      (typeof field === "string"
        ? sight(field, entries, asides, judges[field])
        : sightCustom(field, lines, file, budget));
    known.set(field, sighting);
    return sighting;
  };
}

/** Reading an entry is costly, so each question is put off until an answer depends on it. */
function judgesFor(entries: Entry[], file: PythonFile): Record<BuiltInField, (entry: Entry) => Evidence> {
  const isCodeWord = (word: string) => codeWords(file).has(word.toLowerCase());
  const names = new Map<Entry, Evidence>();
  const name = (entry: Entry) => {
    const evidence = names.get(entry) ?? nameEvidence(entry, isCodeWord);
    names.set(entry, evidence);
    return evidence;
  };
  const identifies = (entry: Entry) => name(entry) === "present" || idEvidence(entry) === "present";
  let headerTouchesCode: boolean | undefined;
  const setting: Setting = {
    isInHeader: ({ line }) =>
      line.touchesCode &&
      (headerTouchesCode ??= entries.some((entry) => entry.line.touchesCode && identifies(entry))),
    givesName: (entry) => name(entry) === "present",
  };
  // A long account of the program may well list what it can do.
  let account: Entry[] | undefined;
  const carriesOnAccount = (entry: Entry) =>
    entry === (account ??= entries.filter((one) => one.topic !== "limitations" && isProse(one)))[1];
  return {
    name,
    "student-id": idEvidence,
    tutorial: tutorialEvidence,
    version: versionEvidence,
    description: (entry) => descriptionEvidence(entry, setting),
    features: (entry) => strongest([featuresEvidence(entry), carriesOnAccount(entry) ? "perhaps" : "absent"]),
    limitations: limitationsEvidence,
  };
}

const codeWords = remembered(({ scopes }: PythonFile): ReadonlySet<string> => {
  return new Set(wordsOf(scopes.variables.map(({ name }) => name).join(" ")));
});

/** `asides` are about a function. Its author may be the program's, but the header has not said so. */
function sight(
  field: BuiltInField,
  entries: Entry[],
  asides: Entry[],
  judge: (entry: Entry) => Evidence,
): Sighting {
  const labelled = entries.find(({ topic }) => topic === field);
  const label = labelled && { line: labelled.line, filled: labelled.text !== "" };
  let hinted = false;
  for (const entry of entries) {
    const evidence = judge(entry);
    if (evidence === "present") return { evidence, at: entry.line, label };
    hinted ||= evidence === "perhaps";
  }
  hinted ||= asides.some((entry) => judge(entry) !== "absent");
  return { evidence: hinted ? "perhaps" : "absent", at: undefined, label };
}

function sightCustom(
  { label, pattern }: CustomField,
  lines: readonly HeaderLine[],
  { text }: PythonFile,
  budget: PatternBudget,
): Sighting {
  const matches = patternMatcher(pattern, budget);
  const labelled = lines.find((line) => hasLabel(line, label));
  const filled = !!labelled && !isUnfilled(labelled.text.slice(label.length + 1));
  const at = lines.find(
    (line) =>
      line.end - line.start <= MAX_PATTERN_LINE &&
      (line !== labelled || filled) &&
      [line.text, text.slice(line.start, line.end), line.text.replace(/^[^:]*: */, "")].some(
        (form) => form !== "" && matches(form),
      ),
  );
  return {
    evidence: at ? "present" : filled ? "perhaps" : "absent",
    at,
    label: labelled && { line: labelled, filled },
  };
}
