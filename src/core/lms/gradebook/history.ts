import * as z from "zod";
import { contentOf } from "../../table/table";
import { labelOf, type Grade } from "./grades";

const HISTORY_FORMAT = 1;

const exported = z.looseObject({ column: z.string(), id: z.string(), name: z.string(), value: z.string() });

/** The last grade written for each row of each column: what the LMS holds, if every export was uploaded. */
export const exportHistory = z.looseObject({
  format: z.literal(HISTORY_FORMAT),
  /** The key of the column that was last filled in. */
  column: z.string(),
  grades: z.array(exported),
});

export type ExportHistory = z.output<typeof exportHistory>;

/** A grade that is left out this time stays on record, as it stays in the LMS. */
export function historyAfter(
  history: ExportHistory | undefined,
  column: string,
  grades: readonly Grade[],
): ExportHistory {
  const written = new Set(grades.map(({ entry }) => entry.id));
  const kept = history?.grades.filter((old) => old.column !== column || !written.has(old.id)) ?? [];
  const added = grades.map(({ entry: { id, name }, value }) => ({
    column,
    id,
    name,
    value: contentOf(value),
  }));
  // A fixed order lets git merge the exports of several markers.
  const sorted = [...kept, ...added].sort((a, b) => Number(a.id > b.id) - Number(a.id < b.id));
  return { ...history, format: HISTORY_FORMAT, column, grades: sorted };
}

/** How these grades differ from those exported before. `isWanted` tells the ids that this export is about. */
export function changesSince(
  history: ExportHistory | undefined,
  column: string,
  grades: readonly Grade[],
  isWanted: (id: string) => boolean,
): { changed: string[]; withdrawn: string[] } {
  const now = new Map(grades.map(({ entry, value }) => [entry.id, contentOf(value)]));
  const before = history?.grades.filter((old) => old.column === column && isWanted(old.id)) ?? [];
  return {
    changed: before.flatMap((old) => {
      const value = now.get(old.id) ?? old.value;
      return value === old.value ? [] : `${labelOf(old)}: was ${old.value}, now ${value}`;
    }),
    withdrawn: before
      .filter(({ id }) => !now.has(id))
      .map((old) => `${labelOf(old)}: was ${old.value}, which the LMS keeps if it was uploaded`),
  };
}
