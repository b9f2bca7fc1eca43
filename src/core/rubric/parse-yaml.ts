import { isAlias, isMap, isScalar, Lexer, parseDocument, visit } from "yaml";
import type { Alias, Document, Node, YAMLError, YAMLMap } from "yaml";

/** Several times what the most values that a rubric may have would take. */
const MAX_TOKENS = 100_000;

type Fault = Pick<YAMLError, "pos" | "code" | "message">;

export interface ParsedYaml {
  readonly contents: unknown;
  readonly errors: readonly Fault[];
  /** What each alias stands for. */
  readonly targets: ReadonlyMap<Alias, Node | undefined>;
}

/**
 * Undefined if the text is too much to parse. The library's own searches, for repeated keys and for an alias's anchor,
 * take time with the square of the file's size, so both are made here in one pass.
 */
export function parseYaml(text: string): ParsedYaml | undefined {
  if (text.length > MAX_TOKENS / 2 && hasTooManyTokens(text)) return undefined;
  const document = parseDocument(text, { prettyErrors: false, merge: false, uniqueKeys: false });
  const { contents, errors } = document;
  return errors.length > 0 ? { contents, errors, targets: new Map() } : { contents, ...surveyed(document) };
}

function hasTooManyTokens(text: string): boolean {
  const tokens = new Lexer().lex(text);
  for (let count = 0; count <= MAX_TOKENS; count++) if (tokens.next().done) return false;
  return true;
}

function surveyed(document: Document): Omit<ParsedYaml, "contents"> {
  const anchors = new Map<string, Node>();
  const targets = new Map<Alias, Node | undefined>();
  const errors: Fault[] = [];
  visit(document, {
    Node(_, node) {
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
      if (isMap(node)) errors.push(...repeatedKeys(node));
    },
  });
  return { errors: errors.sort((a, b) => a.pos[0] - b.pos[0]), targets };
}

function repeatedKeys({ items }: YAMLMap): Fault[] {
  const seen = new Set<unknown>();
  return items.flatMap(({ key }): Fault[] => {
    if (!isScalar(key)) return [];
    const [start = 0] = key.range ?? [];
    const isRepeated = seen.has(key.value);
    seen.add(key.value);
    return isRepeated ? [{ pos: [start, start + 1], code: "DUPLICATE_KEY", message: "" }] : [];
  });
}
