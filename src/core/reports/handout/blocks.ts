/** A handout is written once as blocks, then drawn as HTML or Markdown. Strings are inline Markdown unless noted. */
export type Block =
  | { readonly kind: "heading" | "paragraph"; readonly text: string }
  | { readonly kind: "document"; readonly markdown: string }
  | { readonly kind: "list"; readonly entries: readonly string[] }
  | {
      readonly kind: "table";
      readonly head: readonly string[];
      readonly rows: readonly (readonly string[])[];
    }
  | Question
  | KeySection
  | RuleCard;

export interface Question {
  readonly kind: "question";
  readonly title: string;
  readonly worth: string;
  /** Plain text, whose lines and indents matter. */
  readonly text: string;
}

export interface KeySection {
  readonly kind: "section";
  readonly title: string;
  readonly worth: string;
  readonly notes: readonly string[];
  readonly rows: readonly KeyRow[];
}

export interface KeyRow {
  readonly title: string;
  readonly worth: string;
  /** How many groups it is inside. */
  readonly depth: number;
  /** Who or what marks it. A group has none. */
  readonly markedBy?: string;
  readonly notes: readonly string[];
  readonly levels: readonly string[];
}

export interface RuleCard {
  readonly kind: "rule";
  readonly anchor: string;
  readonly title: string;
  readonly asks: string;
  readonly why: string;
  readonly costs: readonly string[];
  readonly example: Example;
}

export interface Example {
  /** Python. */
  readonly before: string;
  readonly after: string;
  /** Says how the example departs from the assignment's own settings. */
  readonly caveat?: string;
}

export const paragraph = (text: string): Block => ({ kind: "paragraph", text });

export const list = (entries: readonly string[]): Block[] =>
  entries.length > 0 ? [{ kind: "list", entries }] : [];

/** A part with nothing in it has no heading either. */
export function part(heading: string, blocks: readonly Block[]): Block[] {
  return blocks.length > 0 ? [{ kind: "heading", text: heading }, ...blocks] : [];
}

export const ruleAnchor = (ruleId: string) => `rule-${ruleId}`;
