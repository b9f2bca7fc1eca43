import { nearest } from "../text/wording";

/** How a problem could be put right, as known where it was found. The editor turns it into edits. */
export type RubricFix =
  /** Each of these puts `text` in place of what the problem underlines. */
  | { readonly kind: "respell" | "set-total"; readonly text: string }
  | { readonly kind: "rename-id"; readonly id: string }
  | { readonly kind: "settle-link"; readonly rule: string }
  | { readonly kind: "remove-extends" | "add-format" };

/** The fix that goes with "Did you mean …?". */
export function respelling(typed: string, known: readonly string[]): RubricFix | undefined {
  const text = nearest(typed, known);
  return text === undefined ? undefined : { kind: "respell", text };
}
