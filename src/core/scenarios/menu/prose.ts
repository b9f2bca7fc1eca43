const STATES =
  /\b(?:is|are|was|were|has|currently|now at|[a-z]{3,} set (?:to|at)|points|pointing|lies|stands|you(?:'re|'ve| have| see| stand| turned| chose| entered| picked)|there's|it's)\b/i;
const LABELLED_VALUE = /\w ?[:=] *\w/;
const LOOSE_END = /\b(?:the|to|a|an|of|and|into|through|your)$/i;
const JOINING_WORDS = new Set(["or", "and", "press", "type", "enter", "to", "for"]);
const EDGE = /^[\s,;:|/=>.?!*-]*$/;

/** Whether the text tells how things are, as a room's description or a status line does. */
export function describes(text: string): boolean {
  return STATES.test(text);
}

/** Whether a line with no key could be an action, or a part of one, and not a heading or a status. */
export function couldBeAction(text: string): boolean {
  return text !== "" && !describes(text) && !/[:?]$/.test(text) && !LABELLED_VALUE.test(text);
}

export function breaksOff(text: string): boolean {
  return LOOSE_END.test(text);
}

/** An option's text without the punctuation and small words that tied it to its key and its neighbours. */
export function tidied(text: string): string {
  const parts = text.split(/([\s,;:|/=>.?!*-]+)/);
  const isLoose = (part: string): boolean => EDGE.test(part) || JOINING_WORDS.has(part);
  const first = parts.findIndex((part) => !EDGE.test(part) && !/^(?:or|to|for)$/i.test(part));
  const last = parts.findLastIndex((part) => !isLoose(part));
  const kept = first < 0 ? [] : parts.slice(first, Math.max(first, last) + 1);
  return kept.join("").replace(/ +/g, " ");
}
