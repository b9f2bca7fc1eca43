import type { Played } from "../core/scenarios/played";

export type { Played } from "../core/scenarios/played";

/** One scenario, played on one program. */
export interface Run extends Played {
  readonly path: string;
  readonly scenario: string;
  readonly title: string;
  readonly hidden: boolean;
}

/** How to start a program in a terminal, on a scratch copy. */
export interface HandPlay {
  /** Names the scratch copy, for when the terminal closes. */
  readonly copy: number;
  readonly command: string;
  readonly args: string[];
  readonly cwd: string;
  readonly env: Record<string, string>;
  readonly protection: string;
}

export const OUTCOME_LABELS = {
  passed: "passed",
  failed: "failed",
  crashed: "crashed",
  "timed-out": "timed out",
  "needs-keys": "needs a key",
} as const satisfies Record<Played["outcome"], string>;
