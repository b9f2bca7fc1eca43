import type { Choice } from "./menu";

/** One play-through of a student's program. */
export interface Scenario {
  readonly id: string;
  readonly title: string;
  /** The items that a pass pre-fills. */
  readonly items: readonly string[];
  /** It is from the markers' file: students see only its title and outcome. */
  readonly hidden: boolean;
  /** Of all that can change the outcome: the title and the items do not change it. */
  readonly hash: string;
  /** The file to run, where a submission has several. */
  readonly program?: string;
  readonly seed: number;
  readonly seconds: number;
  readonly steps: readonly Step[];
}

/** A marker's key for a choice is stored under its name. */
export interface NamedChoice extends Choice {
  readonly name: string;
}

/** Text to look for. Any one alternative is enough. */
export type Wording = readonly { readonly kind: "loose" | "exact" | "pattern"; readonly text: string }[];

export type MenuMove = "changes" | "repeats" | "first";

export type Step =
  | { readonly kind: "type"; readonly text: string }
  | { readonly kind: "choose" | "returnWith"; readonly choice: NamedChoice }
  | { readonly kind: "expect" | "expectNew" | "forbid"; readonly wording: Wording }
  | { readonly kind: "menu"; readonly move: MenuMove }
  | { readonly kind: "chooseInvalid" | "ends" | "asks" | "restarts" }
  | { readonly kind: "provide"; readonly name: string; readonly text: string }
  | { readonly kind: "expectFile"; readonly name?: string; readonly wording?: Wording };
