import { describes } from "./prose";

/** A key as it stands in a line, with its brackets or the "Press" before it. */
export interface Mark {
  readonly key: string;
  readonly start: number;
  readonly end: number;
  /** The key is a part of a word, as in "(l)eft". */
  readonly inWord: boolean;
}

const SHORT = String.raw`(?:\d{1,2}|[a-z])`;
const VERB = String.raw`\b(?:press|type(?: in)?|enter|input|hit|choose|select|pick)`;
const pattern = (source: string): RegExp => new RegExp(source, "gi");

const LABEL = pattern(
  String.raw`(?<=^|[\s,;|/:]|\((?=\w ?[=:-]))(?<key>${SHORT}|iii?|iv) {0,2}(?<sign>\.?\)|\.(?!\d|\w\.)|:(?!\d)|=>?|-{1,2}>|-{1,3}(?!\d))`,
);
const ENCLOSED = pattern(
  String.raw`(?:${VERB}:? )?(?:[(\[<{] ?(?:${VERB} )?['"]?(?<key>\w{1,20})['"]? ?[)\]>}]|(?<!\w)['"](?<quoted>\w{1,20}(?: \w{1,20}){0,2})['"](?!\w)|(?<!\w)'(?<initial>[a-z])'(?=[a-z]))`,
);
const BEFORE_PURPOSE = pattern(
  String.raw`(?:${VERB}:? |(?<=^|[,;:?(|] ?| or |  )|(?<= and )(?=${SHORT} )|(?<= )(?=\w for ))(?<key>\w{1,20})(?= (?:to|for|if) \D)`,
);
const AFTER_PURPOSE = pattern(
  String.raw`(?:(?<=\w.{0,4})\b(?:press|type|hit)|(?<=^(?:to|for|if) .{1,80}|[,:(-] ?)\b(?:enter|input|choose|select)) (?<key>\w{1,20})(?=$|[.,;:)]| or | \||  )`,
);
const AT_END = pattern(String.raw`(?:[:=-]|->|=>|\.\.) {0,2}(?<key>${SHORT})(?= ?[>?:]?$|[,;]| \||  )`);
const BARE_NUMBER = pattern(
  String.raw`(?<=^|[,;:?|(] ?| or |  )(?<key>\d{1,2}|[a-z](?= [ (|]))(?=[ |]+\(?[a-z])`,
);
const WORD_LABEL = /^(?<key>[A-Za-z]{2,12}) {0,2}(?::|=>?|-{1,2}>?) +(?=\S+ \S|(?<=^[a-z].*)[A-Z][a-z])/g;

const OPENS_WITH_VERB = new RegExp(String.raw`^\W*${VERB}:? `, "i");
const COMPLAINT = /^'\w*' is|\b(?:invalid|not (?:a|an|on|valid))\b/i;
const STATUS =
  /^[^([<]*\b(?:is(?: now| currently)?(?: set| turned)?(?: to| at| on| in)?(?: the)?|currently|current[a-z ]{1,20}:) [([<']\w[)\]>'](?:[a-z][a-z ]*)?\W*$/i;
const DEFAULT_ANSWER = /\b(?:choice|selection|option|default) ?[([]\w[)\]]\W*$/i;

/** Words that follow "Enter" or "Press" and are not to be typed. */
const NOT_A_KEY =
  /^(?:enter|any|the|your|it|one|key|choice|option|number|letter|selection|here|again|something)$/i;

/** The keys of one line. The surest way of writing keys that the line uses is taken to be its only one. */
export function findMarks(line: string): Mark[] {
  for (const style of [labels, enclosed, spelledOut, atEnd, bareNumbers]) {
    const marks = style(line);
    if (marks.length > 0) return marks;
  }
  return [];
}

/** "back - leave the room", "Leave (back)". Headings and status lines look the same, so this is a last resort. */
export function findWordMarks(line: string): Mark[] {
  if (describes(line)) return [];
  const labelled = marksOf(line, WORD_LABEL);
  return labelled.length > 0 ? labelled : marksOf(line, ENCLOSED).filter((mark) => !isShort(mark));
}

function marksOf(line: string, style: RegExp): Mark[] {
  return [...line.matchAll(style)].map(toMark).filter(({ key }) => !NOT_A_KEY.test(key));
}

function toMark(match: RegExpExecArray): Mark {
  const key = match.groups?.key ?? match.groups?.quoted ?? match.groups?.initial ?? "";
  return { key, start: match.index, end: match.index + match[0].length, inWord: false };
}

/** "2) Left", "b - go back", "1 = door, 2 = pantry". */
function labels(line: string): Mark[] {
  const found = [...line.matchAll(LABEL)].filter((match) => /[a-z]/i.test(line.slice(toMark(match).end)));
  const sign = found[0]?.groups?.sign;
  const alike = found.filter((match) => match.groups?.sign === sign).map(toMark);
  const before = line.slice(0, alike[0]?.start).trimEnd();
  if (/^(?:option|choice|press|type|enter)?$/i.test(before)) return alike;
  const followsLeadIn = /[:?.!(]$/.test(before) || sign === "=";
  return alike.length > 1 && (followsLeadIn || alike[0]?.key === "1") ? alike : [];
}

/** "[k] Kitchen", "Go (L)eft", "Open the door (o)", "Type 'pantry' to…". */
function enclosed(line: string): Mark[] {
  if (COMPLAINT.test(line) || DEFAULT_ANSWER.test(line) || STATUS.test(line)) return [];
  const marks = marksOf(line, ENCLOSED)
    .filter((mark) => !isPlural(line, mark))
    .map((mark) => ({ ...mark, inWord: isInWord(line, mark) }));
  const sure = marks.filter((mark) => mark.inWord || isShort(mark));
  const told = marks.filter((mark) => hasVerb(line, mark));
  if (sure.length > 0) return marks.filter((mark) => sure.includes(mark) || told.includes(mark));
  const opensLine = marks[0]?.start === 0 && marks[0].end < line.length && !describes(line);
  return told.length > 0 || opensLine ? marks : [];
}

function isShort({ key }: Mark): boolean {
  return /^(?:\d\d?|[a-z])$/i.test(key);
}

function hasVerb(line: string, { start, end }: Mark): boolean {
  return OPENS_WITH_VERB.test(line.slice(start, end));
}

function isPlural(line: string, { key, start, end }: Mark): boolean {
  return key === "s" && /[a-z]/.test(line.charAt(start - 1)) && !/[a-z]/.test(line.charAt(end));
}

/** True of "(l)eft" and "(L)EFT", but not of "(1)left", "(a)Left" or "(l)left". */
function isInWord(line: string, { key, end }: Mark): boolean {
  const rest = line.slice(end, end + key.length + 1);
  const repeatsKey = rest.toLowerCase().startsWith(key.toLowerCase());
  return /^[a-z]+$/i.test(key) && /^(?:[a-z]|[A-Z](?![a-z]))/.test(rest) && !repeatsKey;
}

/** "Enter L for left, R for right", "To go left, type left". */
function spelledOut(line: string): Mark[] {
  const marks = marksOf(line, BEFORE_PURPOSE);
  const first = marks.find((mark) => hasVerb(line, mark) || isShort(mark));
  if (!first) return marksOf(line, AFTER_PURPOSE);
  if (
    describes(
      line
        .slice(0, first.start)
        .split(/[.!?:]/)
        .at(-1) ?? "",
    )
  )
    return [];
  // In "Press b to stop, return to the hall", "return" is no key.
  return marks.filter(
    (mark) => mark.start >= first.start && (hasVerb(line, mark) || isShort(mark) === isShort(first)),
  );
}

/** "Open the door: o", "Go left ..... 2". */
function atEnd(line: string): Mark[] {
  const marks = marksOf(line, AT_END);
  const isCounter = /\b(?:score|moves|turns|lives|tries|attempts|position|room|lock|\d) ?[:=-] ?\w+$/i.test(
    line,
  );
  const isOrder = /^(?:turn|set|go|move|leave|return|don't)\b.* \w/i.test(line.slice(0, marks[0]?.start));
  return describes(line) || (isCounter && !isOrder) ? [] : marks;
}

/** "1 door, 2 pantry, 3 kitchen". */
function bareNumbers(line: string): Mark[] {
  const marks = marksOf(line, BARE_NUMBER);
  if (marks.length > 1) return marks;
  return marks[0]?.start === 0 && !describes(line) && !/^\d+ \w+s (?:left|remain)/.test(line) ? marks : [];
}
