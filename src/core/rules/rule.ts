import type * as z from "zod";
import type { PythonFile, PythonSubmission } from "../python/file";
import type { Fix } from "../python/parsed";
import type { Span } from "../text/span";

/** `certain`: any marker would agree that the rule is broken. `suggested`: it rests on a guess. */
export type Confidence = "certain" | "suggested";

export interface Report {
  /** The token at fault, never a whole block. */
  readonly at: Span;
  readonly confidence: Confidence;
  /** The thing meant: the name, number, function or header field. */
  readonly subject: string;
  /** Plain text, in a beginner's words: what is wrong here and what to do instead. */
  readonly message: string;
  /** Reports in one file with the same `fault`, from different rules, are one mistake and are charged once. */
  readonly fault?: string;
  /** Called only when a student asks for fixes. */
  readonly fixes?: () => readonly Fix[];
}

export interface RuleContext<Options> {
  readonly file: PythonFile;
  readonly submission: PythonSubmission;
  readonly options: Options;
  /** Whether the rubric has another rule on. */
  readonly isOn: (ruleId: string) => boolean;
  readonly report: (report: Report) => void;
}

export interface Rule<Options = unknown> {
  readonly id: string;
  /** A few words that name the fault, such as "Magic number". */
  readonly title: string;
  /** Why the rule exists, for a beginner. Markdown. */
  readonly why: string;
  /** A short program that breaks the rule, and the same program mended. Both run as tests. */
  readonly before: string;
  readonly after: string;
  /** The options that `before` and `after` assume, where the defaults will not do. */
  readonly exampleOptions?: Record<string, unknown>;
  /** The names under which the examples are saved, where the rule depends on them. */
  readonly exampleNames?: { readonly before: string; readonly after: string };
  /** A strict object in which every option has a default and a description. */
  readonly options: z.ZodObject & z.ZodType<Options>;
  /** Findings on starter code are dropped, unless the rule sets this and sees to fairness itself. */
  readonly judgesStarter?: boolean;
  /** Every subject that the rule can report, where that is a closed list. A rubric's `subjects` must be in it. */
  subjects?(options: Options): readonly string[];
  check(context: RuleContext<Options>): void;
}

export function defineRule<Schema extends z.ZodObject>(
  rule: Omit<Rule<z.output<Schema>>, "options"> & { readonly options: Schema },
): Rule {
  return rule;
}
