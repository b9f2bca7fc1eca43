import type { PythonFile } from "../../python/file";
import { headerLines } from "./lines";
import { BUILT_IN_FIELDS } from "./options";
import { survey } from "./survey";

/** Whether the comments directly above the file's first statement give any field of a header. */
export function headerTouchesCode(file: PythonFile): boolean {
  const above = survey(
    headerLines(file).filter(({ touchesCode }) => touchesCode),
    [],
    file,
  );
  return BUILT_IN_FIELDS.some((field) => above(field).evidence === "present");
}
