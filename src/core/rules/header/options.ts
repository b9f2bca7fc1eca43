import * as z from "zod";
import { safePattern } from "../../text/pattern";

export const BUILT_IN_FIELDS = [
  "name",
  "student-id",
  "tutorial",
  "version",
  "description",
  "features",
  "limitations",
] as const;

const customField = z.strictObject({
  label: z
    .string()
    .trim()
    .regex(/^.+$/, "A label is one line of text.")
    .describe("What the field is called. It is the subject of its finding."),
  pattern: safePattern.describe("A regular expression that some line of the header must match, in any case."),
});

export const headerOptions = z.strictObject({
  fields: z
    .array(z.union([z.enum(BUILT_IN_FIELDS), customField]))
    .default(["name", "description"])
    .describe("What the header must give: built-in fields, or your own as `{ label, pattern }`."),
  files: z
    .array(z.string().min(1))
    .default([])
    .describe("The names of the files that need a header. If there are none, every marked file does."),
});

export type BuiltInField = (typeof BUILT_IN_FIELDS)[number];
export type CustomField = z.output<typeof customField>;
export type Field = BuiltInField | CustomField;

export function subjectOf(field: Field): string {
  return typeof field === "string" ? field : field.label;
}
