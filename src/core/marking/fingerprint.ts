import type { FileResult, Finding } from "../check/finding";
import { digest } from "../digest";

export interface KnownFinding extends Finding {
  /** Stays the same when lines are added, removed or re-indented elsewhere. Marks files store it. */
  readonly id: string;
}

export function fingerprinted(results: readonly FileResult[]): KnownFinding[] {
  const seen = new Map<string, number>();
  return results
    .flatMap((result) => result.findings)
    .map((finding) => {
      const { rule, path, enclosing, subject, lineText } = finding;
      const identity = JSON.stringify([
        rule,
        path.normalize(),
        enclosing,
        subject,
        lineText.replace(/\s+/g, ""),
      ]);
      const occurrence = seen.get(identity) ?? 0;
      seen.set(identity, occurrence + 1);
      return { ...finding, id: digest(`${identity}${occurrence}`) };
    });
}
