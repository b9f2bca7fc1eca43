import { UnicodePattern } from "../../text/unicode-pattern";
import type { BuiltInField } from "./options";

/** `staff` and `other` values are no field of the student's, and hold none. `title` may describe the program. */
export type Topic = BuiltInField | "date" | "title" | "course" | "staff" | "other";

/** The first to match the whole of a label decides, so the narrower come first. */
const LABELS: readonly (readonly [Topic, RegExp])[] = [
  [
    "staff",
    /^(.* )?(instructor|prof|professor|teacher|lecturer|t ?a|teaching assistant|tutor|marker|leader)s?( s)?( name)?$/,
  ],
  [
    "other",
    /^(python|interpreter|language|due|file ?name|file$|usage|e ?mail|param|return|arg|example|source|reference|citation)/,
  ],
  [
    "title",
    /^(title|(program|project|assignment|module|game|script) (name|title)|name of (the )?(program|file|project))$/,
  ],
  ["course", /^(course|class|term|semester|assignment|school|university)( name| code| number| no)?$/],
  ["student-id", /\b(u?c?id|sid|ccid|netid|(student|matric\w*|roll) ?(id|number|num|no))\b/],
  [
    "name",
    /^((student|full|my|your|first|last|given|family|author|team|group) (s )?)?((sur)?name|author|student|programmer|coder|developer|creator|member)s?( s)?$/,
  ],
  [
    "name",
    /^((written|made|created|coded|programmed|submitted|done|developed) )?by$|^(姓名|作者|nom|nombre|auteur|autor)$/,
  ],
  ["tutorial", /^(tutorial|tut)\b/],
  ["version", /\b(version|ver|revision|rev)s?\b/],
  [
    "date",
    /\b(date|(last )?(modified|updated|edited)|last (change|edit|update)d?)\b|^(created|submitted|written)( on)?$/,
  ],
  [
    "limitations",
    /\b(limitations?|limits|bugs?|issues|problems|weaknesses|restrictions|shortcomings|to ?do|assumptions|caveats|not (implemented|working))\b/,
  ],
  ["features", /\b(features?|functionality|functionalities|capabilities|implemented|what works)\b/],
  [
    "description",
    /\b(description|desc|purpose|summary|overview|about|objective|goal|synopsis|brief)\b|^(program|what (it|the program|this program) does)$/,
  ],
];

/** Longer runs of words before a colon are the start of a sentence. */
const MAX_LABEL_WORDS = 5;
const WORD = new UnicodePattern(String.raw`[\p{L}\p{N}]+`, "g");

export function topicOf(label: string): Topic | undefined {
  const words = WORD.allIn(label.toLowerCase());
  if (words.length > MAX_LABEL_WORDS) return undefined;
  const plain = words.join(" ");
  if (plain === "student" && label.includes("#")) return "student-id";
  return LABELS.find((known) => known[1].test(plain))?.[0];
}

const PLACEHOLDER_WORDS =
  "your|my|the|a|an|of|this|what|does|student|full|first|last|firstname|lastname|surname|name|id|ucid|number|tutorial|section|" +
  "version|date|description|program|short|brief|features|limitations|goes|here|insert|enter|put|add|write|fill|in|list|" +
  "describe|todo|tbd|tba|t?x{2,}|v?x|t|0{4,}|yyyy|mm|dd";
const PLACEHOLDER = new RegExp(`^(${PLACEHOLDER_WORDS})$`);

/** Whether a value is nothing, or only what a template left there: `<your name here>`, `XXXXXXXX`, `???`. */
export function isUnfilled(value: string): boolean {
  const words = WORD.allIn(value.toLowerCase());
  return (
    words.every((word) => PLACEHOLDER.test(word)) ||
    /^[<[({](your|insert|enter|describe|list|put)\b.*[>\])}]$/i.test(value)
  );
}
