import type { FileResult } from "../check/finding";
import type { LocalTime } from "../local-time";
import type { Rubric } from "../rubric/rubric";
import type { Scenario } from "../scenarios/scenario";
import { decisionOn, type Decisions, type Entry } from "./decisions";
import { fingerprinted, type KnownFinding } from "./fingerprint";

/** A checked submission. */
export interface Work {
  /** Of the files' content; empty when nothing was submitted. */
  readonly hash: string;
  /** One for each marked file. */
  readonly results: readonly FileResult[];
  readonly findings: readonly KnownFinding[];
  /** To written questions, by item id. */
  readonly answers?: ReadonlyMap<string, string>;
  readonly submittedAt?: LocalTime;
  /** The rubric's own and the hidden ones, where a marker can run them. */
  readonly scenarios?: readonly Scenario[];
  /** Any file's text, for placing line comments. */
  readonly textOf?: (path: string) => string | undefined;
}

/** All that a mark is derived from. */
export interface Assessment {
  readonly rubric: Rubric;
  readonly work: Work;
  readonly decisions: Decisions;
  /** A sync tool has left a second copy of the marks, which may hold other decisions. */
  readonly hasCopy?: boolean;
}

export function workOf(
  results: readonly FileResult[],
  hash: string,
  more: Pick<Work, "answers" | "submittedAt" | "scenarios" | "textOf"> = {},
): Work {
  return { hash, results, findings: fingerprinted(results), ...more };
}

export function isMissing(work: Work): boolean {
  return work.hash === "";
}

/** True of a decision made on files that have changed since, until the marker says Done again. */
export function predatesFiles(entry: Entry, { work, decisions }: Assessment): boolean {
  return entry.submission !== work.hash && decisionOn(decisions, "reviewed")?.value !== work.hash;
}
