import type { Span } from "../../text/span";
import { partsOfString } from "../lexer/strings";
import { kindOfWord, type Token } from "../lexer/token";
import type { Line } from "../repair/statement";

const LEADING_NAME = /^\{([a-z_]\w*)[\s!:.,([}]/i;

/** No program holds this, since its line ends are all LF. */
const CUT = "\r";
const CUT_AFTER_TOKEN = ` ${CUT}`;

/**
 * A line without the words that do not bear on its grammar: `total = int("12")` is `v = v ( "s" )`.
 * It is made of pieces, each of which stands for a span of the student's text.
 */
export class Shape {
  /** The same for all lines of this shape: the keyword, then the pieces. */
  key: string;
  readonly spans: Span[] = [];

  constructor(line: Line) {
    this.key = line.keyword === undefined ? CUT : line.keyword + CUT;
    line.tokens.forEach((token, index) => {
      const { kind, text } = token;
      if (kind === "string") this.addString(token);
      else if (kind === "name" && !isSoftKeyword(line, text, index)) this.add("v", token);
      else this.add(kind === "literal" ? shortLiteral(text) : text, token);
    });
  }

  /** What the grammar reads, and where each piece stands in that. */
  spelling(): Spelling {
    const spelling = { text: "", starts: [] as number[], ends: [] as number[] };
    for (const piece of this.key.split(CUT).slice(1, -1)) {
      spelling.starts.push(spelling.text.length);
      spelling.ends.push(spelling.text.length + piece.trimEnd().length);
      spelling.text += piece;
    }
    return spelling;
  }

  private add(text: string, span: Span, cut = CUT_AFTER_TOKEN): void {
    this.key += text + cut;
    this.spans.push(span);
  }

  private addString({ text, start }: Token): void {
    let at = 0;
    const addUpTo = (end: number, short = text.slice(at, end), cut = CUT) => {
      if (end > at) this.add(short, { start: start + at, end: start + end }, cut);
      at = end;
    };
    const { content, fields } = partsOfString(text);
    // Only a field can depend on the kind of string that it is in.
    const quote = fields.length === 0 ? '"' : undefined;
    addUpTo(content.start, quote);
    for (const field of fields) {
      addUpTo(field.start, "s");
      const name = LEADING_NAME.exec(text.slice(at, field.end))?.[1];
      if (name !== undefined && kindOfWord(name) === "name") {
        addUpTo(at + 1);
        addUpTo(at + name.length, "v");
      }
      addUpTo(field.end);
    }
    addUpTo(content.end, "s");
    addUpTo(text.length, quote, CUT_AFTER_TOKEN);
  }
}

export interface Spelling {
  readonly text: string;
  readonly starts: readonly number[];
  readonly ends: readonly number[];
}

function shortLiteral(text: string): string {
  return /^\d+$/.test(text) ? "1" : /^\d+\.\d+$/.test(text) ? "1.0" : text;
}

/** Elsewhere such a word must be hidden: the grammar reads `type(x).a = 1` as a type alias and `print -x` as Python 2. */
function isSoftKeyword({ tokens, keyword }: Line, name: string, index: number): boolean {
  if (name === "type") return tokens[index + 1]?.kind === "name";
  return name === "_" || name === "__future__" || (index === 0 && name === keyword);
}
