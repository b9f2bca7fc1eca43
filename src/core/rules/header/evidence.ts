/** What a header shows of a field. `perhaps`: something there could be it. */
export type Evidence = "absent" | "perhaps" | "present";

export function strongest(found: readonly Evidence[]): Evidence {
  return found.includes("present") ? "present" : found.includes("perhaps") ? "perhaps" : "absent";
}
