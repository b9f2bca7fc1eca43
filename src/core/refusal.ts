/** Something the user asked for cannot be done. The message is written for them, and nothing was changed. */
export class Refusal extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
