import { MAX_DEPTH } from "../rubric/read-yaml";
import type { Span } from "../text/span";

export type Steps = readonly (string | number)[];

/** A key or a scalar, and where it stands in the document. */
export interface Word extends Span {
  /** Without its quotes. */
  readonly text: string;
  /** `open` starts a line or a list entry and has no colon yet: it may become a key or stay a value. */
  readonly role: "key" | "value" | "open";
  /** The path of the mapping that a key is in, or of the value itself. */
  readonly path: Steps;
  /** Inside `{ }` or `[ ]`. */
  readonly flow: boolean;
}

interface Frame {
  readonly kind: "map" | "list";
  /** In brackets, that of the block around them. */
  readonly indent: number;
  readonly flow: boolean;
  /** The current key or index. A mapping in brackets has none after a comma. */
  step?: string | number;
}

const QUOTED = /"(?:[^"\\\n]|\\.)*"?|'(?:[^'\n]|'')*'?/y;
const BLOCK_END = /[ \t]#|:(?=\s|$)|\n|$/g;
const FLOW_END = /[ \t]#|:(?=[\s,[\]{}]|$)|[\n,[\]{}]|$/g;
const ANCHOR = /&[^\s,[\]{}]*/y;

/**
 * Lists the words of YAML that may be half typed. A YAML parser loses the structure after a
 * missing colon or bracket, just where help is wanted; this goes by the indentation.
 */
export function wordsOf(text: string): Word[] {
  return new Scanner(text).scan();
}

export function samePath(a: Steps, b: Steps): boolean {
  return a.length === b.length && a.every((step, index) => step === b[index]);
}

/** The scalar written at `path`. */
export function valueAt(words: readonly Word[], path: Steps): Word | undefined {
  return words.find((word) => word.role !== "key" && samePath(word.path, path));
}

export function keysAt(words: readonly Word[], path: Steps): Word[] {
  return words.filter((word) => word.role === "key" && samePath(word.path, path));
}

class Scanner {
  private readonly words: Word[] = [];
  private readonly frames: Frame[] = [];
  private at = 0;
  private lineStart = 0;
  private afterKey = false;
  /** Lines indented further than this continue a text. */
  private textIndent = Infinity;

  constructor(private readonly text: string) {}

  scan(): Word[] {
    for (const line of this.text.split("\n")) {
      const indent = line.search(/\S/);
      const end = this.lineStart + line.length;
      if (indent !== -1 && indent <= this.textIndent && line[indent] !== "#") {
        this.startLine(indent, line.charAt(indent));
        while (this.at < end && this.frames.length <= MAX_DEPTH) this.token(end);
      }
      this.lineStart = end + 1;
    }
    return this.words;
  }

  private get top(): Frame | undefined {
    return this.frames.at(-1);
  }

  private startLine(indent: number, first: string): void {
    this.at = this.lineStart + indent;
    this.afterKey = false;
    this.textIndent = Infinity;
    // A line that comes back out ends the brackets that were left open.
    if (!"]}".includes(first)) this.leave((frame) => frame.flow && frame.indent >= indent);
  }

  private token(lineEnd: number): void {
    const { top } = this;
    const char = this.text.charAt(this.at);
    if (char === "#") this.at = lineEnd;
    else if (char === "&") this.at = this.endOf(ANCHOR);
    else if (/[\s:]/.test(char)) this.at++;
    else if (char === "{" || char === "[") this.open(char === "{" ? "map" : "list");
    else if (top?.flow && ",]}".includes(char)) this.separate(top, char);
    else if (top?.flow) this.word(true);
    else if (char === "-" && !this.afterKey && this.text.charAt(this.at + 1).trim() === "") this.dash();
    else if (char === "|" || char === ">") {
      this.textIndent = top?.indent ?? 0;
      this.at = lineEnd;
    } else this.word(false);
  }

  private open(kind: Frame["kind"]): void {
    this.frames.push({
      kind,
      indent: this.top?.indent ?? -1,
      flow: true,
      step: kind === "list" ? 0 : undefined,
    });
    this.at++;
  }

  private separate(frame: Frame, char: string): void {
    if (char === ",") frame.step = typeof frame.step === "number" ? frame.step + 1 : undefined;
    else this.frames.pop();
    this.at++;
  }

  private dash(): void {
    const indent = this.at++ - this.lineStart;
    this.leave((frame) => frame.indent > indent);
    const { top } = this;
    if (top?.kind === "list" && top.indent === indent) top.step = Number(top.step) + 1;
    else this.frames.push({ kind: "list", indent, flow: false, step: 0 });
  }

  private word(flow: boolean): void {
    const start = this.at;
    const text = this.scalar(flow);
    const role = flow ? this.roleInBrackets() : this.roleInBlock();
    const indent = start - this.lineStart;
    if (!flow && role !== "value") this.leave((frame) => frame.indent >= indent);
    const path = this.frames.flatMap(({ step }) => step ?? []);
    this.words.push({ start, end: this.at, text, role, path, flow });
    if (role === "key") {
      if (flow && this.top) this.top.step = text;
      else this.frames.push({ kind: "map", indent, flow, step: text });
      this.afterKey = true;
    }
  }

  private roleInBrackets(): Word["role"] {
    if (this.top?.kind === "list") return "open";
    return this.top?.step === undefined ? "key" : "value";
  }

  private roleInBlock(): Word["role"] {
    if (this.afterKey) return "value";
    return this.text[this.at] === ":" ? "key" : "open";
  }

  private scalar(flow: boolean): string {
    const start = this.at;
    if (`"'`.includes(this.text.charAt(start))) {
      this.at = this.endOf(QUOTED);
      return this.text.slice(start + 1, this.at).replace(/["']$/, "");
    }
    const ending = flow ? FLOW_END : BLOCK_END;
    ending.lastIndex = start + 1;
    const text = this.text.slice(start, ending.exec(this.text)?.index).trimEnd();
    this.at = start + text.length;
    return text;
  }

  private endOf(pattern: RegExp): number {
    pattern.lastIndex = this.at;
    return this.at + (pattern.exec(this.text)?.[0].length ?? 1);
  }

  private leave(isOver: (frame: Frame) => boolean): void {
    while (this.top && isOver(this.top)) this.frames.pop();
  }
}
