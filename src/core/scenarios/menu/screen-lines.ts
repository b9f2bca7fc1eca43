export interface Line {
  /** Empty for a blank line or a drawn rule. A wide gap is two spaces. */
  readonly text: string;
  readonly indent: number;
  readonly bulleted: boolean;
}

/** A menu is at the end of the output, so a flood before it costs nothing to read. */
const LOOKED_AT = 4000;
const MOST_LINES = 200;
const ESCAPE = "\u001b";
const AFTER_ESCAPE = /^\[[\d;?]*[A-Za-z]/;
/** "l/L" is one key. */
const EITHER_CASE = /\b([a-z])(?:\/| or )\1\b/gi;
const FRAME = /[\s|*#=~_+•·\u2500-\u259f-]/;
const BULLET = /^(?:[|\u2500-\u259f]\s*)?[-*+•·>]{1,2} ?[A-Za-z]/;

/** The last lines of a screen, without colours and boxes. The last of them is the prompt. */
export function screenLines(screen: string): Line[] {
  const lines = withoutColours(screen.slice(-LOOKED_AT))
    .replace(/[‘’`]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[–—]/g, "-")
    .replace(/[│┃║]/g, "|")
    .replace(EITHER_CASE, "$1")
    .replaceAll("\t", "    ")
    .split(/\r\n?|\n/);
  const wasCut = screen.length > LOOKED_AT && lines.length > 1;
  return lines
    .slice(wasCut ? 1 : 0)
    .slice(-MOST_LINES)
    .map(unframed);
}

function withoutColours(text: string): string {
  return text
    .split(ESCAPE)
    .map((part, index) => (index === 0 ? part : part.replace(AFTER_ESCAPE, "")))
    .join("");
}

function unframed(line: string): Line {
  let start = 0;
  let end = line.length;
  while (start < end && (FRAME.test(line.charAt(start)) || line[start] === ">")) start++;
  while (end > start && FRAME.test(line.charAt(end - 1))) end--;
  return {
    text: line.slice(start, end).replace(/ {3,}/g, "  "),
    indent: start,
    bulleted: BULLET.test(line.trimStart()),
  };
}
