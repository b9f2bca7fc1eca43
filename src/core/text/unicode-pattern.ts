/** What ASCII has of each property that a pattern may name. */
const ASCII_MEMBERS = new Map([
  ["L", "A-Za-z"],
  ["Lu", "A-Z"],
  ["Ll", "a-z"],
  ["Lo", ""],
  ["M", ""],
  ["N", "0-9"],
  ["sc=Han", ""],
  ["sc=Hangul", ""],
  ["sc=Hiragana", ""],
  ["sc=Katakana", ""],
]);
const PROPERTY = /\\p\{([\w=]+)\}/g;
/** A class, a property outside one, or any other escape. */
const PART = /\[(?:\\.|[^\\\]])*\]|\\p\{[\w=]+\}|\\./g;

export function isAscii(text: string): boolean {
  return !/[\u0080-\uffff]/.test(text);
}

/**
 * A regular expression with `\p{…}` in it. As a literal, each costs up to a millisecond at start-up and more when
 * first run. This one waits for text that is not ASCII, and until then uses a cheap twin with the same answers.
 */
export class UnicodePattern {
  private ascii: RegExp | undefined;
  private full: RegExp | undefined;

  constructor(
    private readonly source: string,
    private readonly flags = "",
  ) {}

  /** The expression to run on this text, or on any part of it. */
  for(text: string): RegExp {
    return isAscii(text)
      ? (this.ascii ??= new RegExp(this.source.replace(PART, inAscii), this.flags))
      : (this.full ??= new RegExp(this.source, `${this.flags}u`));
  }

  test(text: string): boolean {
    return this.for(text).test(text);
  }

  /** Every match of a pattern with the `g` flag. */
  allIn(text: string): string[] {
    return text.match(this.for(text)) ?? [];
  }
}

function inAscii(part: string): string {
  const members = part.replace(PROPERTY, (property, name: string) => {
    const known = ASCII_MEMBERS.get(name);
    if (known === undefined) throw new Error(`The ASCII members of ${property} are not listed.`);
    return known;
  });
  return part.startsWith("\\p") ? `[${members}]` : members;
}

export const LETTER = new UnicodePattern(String.raw`\p{L}`);
export const CAPITAL = new UnicodePattern(String.raw`\p{Lu}`);
export const SMALL_LETTER = new UnicodePattern(String.raw`\p{Ll}`);
export const OPENING_CAPITAL = new UnicodePattern(String.raw`^\p{Lu}`);
export const CAPITALISED_WORD = new UnicodePattern(String.raw`^\p{Lu}\p{Ll}`);
