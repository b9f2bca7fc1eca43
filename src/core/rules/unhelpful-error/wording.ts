import { words } from "../../python/lexer/token";
import type { SyntaxNode } from "../../python/tree";
import { UnicodePattern } from "../../text/unicode-pattern";
import { VALUE } from "../common/shown-text";

const COMPLAINT =
  /\b(?:invalid|error|illegal|unrecogni[sz]ed|went wrong)\b|(?:\bnot|n't|\benter|\bchoose|\bselect|\bpick|\bmake|\btype) (?:an? )?valid\b|(?:\bnot|n't) an? (?:option|choice)|\b(?:wrong|bad|incorrect|unknown) (?:input|choice|option|selection|entry|command|key|value)\b/i;
/** In a game these are feedback on a guess, so they count only where an exception was caught. */
const SETBACK = /\b(?:try again|wrong|incorrect|oops|failed)\b/i;

/** A message made only of these words could follow any mistake in any program. */
const EMPTY_WORDS = words(
  "invalid valid error illegal unrecognized unrecognised unknown unexpected wrong bad incorrect failed not no " +
    "input entry choice option selection command value response answer move action key data user " +
    "something went occurred occured happened detected entered given made selected chosen typed " +
    "please try again retry re reenter enter choose select pick type make another different new correct proper " +
    "sorry oops whoops oh uh warning goodbye bye exiting quitting program press continue " +
    "a an the that that's thats this it it's is isn't was wasn't has have you you've your there to and very else",
);
const WORD = new UnicodePattern(String.raw`[\p{L}\p{N}]+(?:'\p{L}+)?`, "g");
const ACCEPTED =
  /\d|\w\/\w|['"([]\w['")\]]|\b(?:or|between|must|only|number|integer|digits?|letters?|positive|negative|least|most|format)\b/i;

export function isComplaint(text: string, call: SyntaxNode): boolean {
  return COMPLAINT.test(text) || (SETBACK.test(text) && call.ancestor("except_clause") !== undefined);
}

export function isVague(text: string): boolean {
  if (text.includes(VALUE)) return false;
  const used = WORD.allIn(text.toLowerCase());
  return used.every((word) => EMPTY_WORDS.has(word)) && !ACCEPTED.test(text);
}

/** A prompt that is partly worked out as the program runs gets the benefit of the doubt. */
export function saysWhatIsAccepted(prompt: string): boolean {
  return ACCEPTED.test(prompt) || prompt.includes(VALUE);
}
