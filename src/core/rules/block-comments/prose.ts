import { ASSIGNMENTS, HEADER_KEYWORDS, isAtom, STATEMENT_KEYWORDS } from "../../python/lexer/token";
import { tokenize } from "../../python/lexer/tokenize";
import { UnicodePattern } from "../../text/unicode-pattern";

const MAX_LENGTH = 300;
const REMINDER = /^(?:to ?do|fixme|end (?:of|if|for|while|def)|(?:\w+ )?your code (?:goes )?here)\b/i;
const WORD = new UnicodePattern(String.raw`(\p{L})(?!\1)\p{L}`);
const MAY_BE_CODE = /[=(]|:$|^(?:return|pass|break|continue|import|from|global|raise|del|print)\b/;

/** What a line of a comment or docstring is. A row of dashes, or a reminder such as TODO, is `empty`. */
export function readLine(line: string): "prose" | "code" | "empty" {
  const text = line
    .slice(0, MAX_LENGTH)
    .replace(/^[\s#]+/, "")
    .trimEnd();
  if (MAY_BE_CODE.test(text) && isCode(text)) return "code";
  return WORD.test(text) && !REMINDER.test(text) ? "prose" : "empty";
}

function isCode(text: string): boolean {
  if (/^print ?["'(]/.test(text)) return true;
  const { tokens } = tokenize(text);
  const [first] = tokens;
  // Two words in a row are English: Python would need an operator between them.
  if (!first || tokens.some((token, index) => isAtom(token) && isAtom(tokens[index + 1]))) return false;
  if (HEADER_KEYWORDS.has(first.text)) return tokens.some(({ text }) => text === ":");
  if (STATEMENT_KEYWORDS.has(first.text) || first.text === "from") return true;
  if (first.kind !== "name" || tokens[1]?.text === ":") return false;
  return tokens.some(
    (token, index) =>
      ASSIGNMENTS.has(token.text) || (token.text === "(" && tokens[index - 1]?.end === token.start),
  );
}
