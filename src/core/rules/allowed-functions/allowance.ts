import type { RuleContext } from "../rule";

export interface Allowance {
  readonly allow: readonly string[];
  readonly methods: readonly string[];
}

export type Context = RuleContext<Allowance>;

/** `random.randint` is allowed by itself, `randint`, `random.*` and `*`. */
export function allowsFunction({ allow }: Allowance, dotted: string): boolean {
  return allow.some((entry) =>
    entry.endsWith("*") ? dotted.startsWith(entry.slice(0, -1)) : `.${dotted}`.endsWith(`.${entry}`),
  );
}

/** `lower` is allowed by itself, `str.lower` and `*`. */
export function allowsMethod({ methods }: Allowance, name: string): boolean {
  return methods.some((entry) => entry === "*" || `.${entry}`.endsWith(`.${name}`));
}

const MOST_LISTED = 8;

export function adviceFrom(allowed: readonly string[]): string {
  const choices =
    allowed.length > 0 && allowed.length <= MOST_LISTED ? ` (allowed: ${allowed.join(", ")})` : "";
  return `Write this step without it${choices}.`;
}
