import * as z from "zod";

export const OUTCOMES = ["passed", "failed", "crashed", "timed-out", "needs-keys"] as const;

/** How one play-through went. Marks files store this. */
export const played = z.object({
  outcome: z.enum(OUTCOMES),
  /** One sentence: which step it came to, what was wanted and what happened. */
  reason: z.string(),
  /** What a terminal would have shown, with typed lines between « and ». A long one loses its middle. */
  transcript: z.string(),
  /** False only if the program crashed or was stopped before its first prompt. */
  started: z.boolean(),
  crash: z
    .object({ exception: z.string(), path: z.string().nullable(), line: z.int().nullable() })
    .optional(),
  /** For `needs-keys`: the choice whose key could not be told, and the options that the menu seemed to offer. */
  wanted: z
    .object({ choice: z.string(), options: z.array(z.object({ key: z.string(), text: z.string() })) })
    .optional(),
});

export type Played = z.output<typeof played>;

/** The keys that a marker has picked for one student's menus, by the name of the choice. */
export type Keys = Readonly<Record<string, string>>;
