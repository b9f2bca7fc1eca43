import { Refusal } from "../../refusal";
import type { GradeColumn } from "./layout";

const folded = (text: string) => text.normalize().toLowerCase().replace(/\s+/g, " ").trim();

/** The column that was asked for, else the one used before, else the only one. Undefined if someone must choose. */
export function chooseColumn(
  columns: readonly GradeColumn[],
  asked: string | undefined,
  rememberedKey: string | undefined,
): GradeColumn | undefined {
  if (asked !== undefined) return columnCalled(columns, asked);
  if (rememberedKey === undefined) return columns.length === 1 ? columns[0] : undefined;
  // If the remembered column has gone, the only one left may well be another assignment's.
  const same = columns.filter(({ key }) => folded(key) === folded(rememberedKey));
  return same.length === 1 ? same[0] : undefined;
}

function columnCalled(columns: readonly GradeColumn[], asked: string): GradeColumn {
  const exact = columns.filter(({ header }) => header === asked);
  const alike = columns.filter(({ header, name, key }) =>
    [header, name, key].map(folded).includes(folded(asked)),
  );
  const found = exact.length > 0 ? exact : alike;
  const [only] = found;
  if (only && found.length === 1) return only;
  const fault = only
    ? `More than one column is called "${asked}". Give the whole header:`
    : `No column that takes grades is called "${asked}". These do:`;
  throw new Refusal([fault, ...(only ? found : columns).map(({ header }) => `  ${header}`)].join("\n"));
}
