import type { Entry } from "../../python/outline";
import type { TextEdit } from "../../text/span";
import type { Report } from "../rule";

export const KINDS = [
  "tabs-and-spaces",
  "indent-width",
  "operator-spacing",
  "statements-on-one-line",
  "no-blank-lines",
] as const;

export interface Fault extends Pick<Report, "at" | "confidence" | "message"> {
  readonly subject: (typeof KINDS)[number];
  /** What mends it, given the file's new indentation. */
  readonly edits?: (indentOf: (entry: Entry) => string) => readonly TextEdit[];
}
