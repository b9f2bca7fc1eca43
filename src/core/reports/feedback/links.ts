import { markup, type Content } from "../html";
import type { Feedback } from "./feedback";
import type { Mark } from "./notes";

/** Files go by their position, so that no name of a student's choosing becomes an id. */
export function lineId(fileIndex: number, line: number): string {
  return `file-${fileIndex + 1}-line-${line}`;
}

export function markId({ id }: Mark): string {
  return `item-${id}`;
}

/** Plain text if the line is not on the page. */
export function lineLink({ programs }: Feedback, path: string, line: number | null, text: Content): Content {
  const index = programs.findIndex((program) => program.path === path);
  return index === -1 || line === null ? text : markup`<a href="#${lineId(index, line)}">${text}</a>`;
}
