import type { RuleContext } from "../rule";

export interface Allowance {
  readonly allow: readonly string[];
  readonly methods: readonly string[];
}

export type Context = RuleContext<Allowance>;

/** `random.randint` is allowed by itself, `randint`, `random.*` and `*`. */
export function allowsFunction({ allow }: Allowance, dotted: string): boolean {
  return allow.some((entry) =>
    entry.endsWith("*") ? dotted.startsWith(entry.slice(0, -1)) : endsWithName(dotted, entry),
  );
}

/** `lower` is allowed by itself, `str.lower` and `*`. */
export function allowsMethod({ methods }: Allowance, name: string): boolean {
  return methods.some((entry) => entry === "*" || endsWithName(entry, name));
}

/** Whether the last whole words of a dotted name are `ending`. */
export function endsWithName(dotted: string, ending: string): boolean {
  return dotted === ending || (dotted[dotted.length - ending.length - 1] === "." && dotted.endsWith(ending));
}

const MOST_LISTED = 8;

export function adviceFrom(allowed: readonly string[]): string {
  const choices =
    allowed.length > 0 && allowed.length <= MOST_LISTED ? ` (allowed: ${allowed.join(", ")})` : "";
  return `Write this step without it${choices}.`;
}
