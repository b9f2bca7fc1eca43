import type { PythonFile } from "../../python/file";
import { defineRule, type Report } from "../rule";
import { insertLabels } from "./fix";
import { headerLines, mayBeCutShort, type HeaderLine } from "./lines";
import { BUILT_IN_FIELDS, headerOptions, subjectOf, type Field } from "./options";
import { survey, type Survey } from "./survey";
import { labelOf, missingMessage } from "./wording";

export const header = defineRule({
  id: "header",
  title: "Incomplete header",
  why: "The comments at the top of a file tell a reader who wrote the program and what it is for, before any code.",
  before: `print("Heads or tails?")
`,
  after: `# Name: Imani Castellan
# Description: Tosses a coin and asks the player to call it.

print("Heads or tails?")
`,
  options: headerOptions,
  subjects: ({ fields }) => [...fields.map(subjectOf), "position"],
  judgesStarter: true,
  check({ file, options: { fields, files }, report }) {
    if (!needsHeader(file, files)) return;
    const lines = headerLines(file);
    const whole = survey(lines, fields, file);
    const missing = fields.filter((field) => whole(field).evidence !== "present");
    const labels = missing.filter((field) => !whole(field).label).map(labelOf);
    const cutShort = mayBeCutShort(file);
    const fixes = () => [insertLabels(labels, lastFieldLine(whole, fields), lines, file)];

    for (const field of missing) {
      const sighting = whole(field);
      report({
        at: sighting.label?.line ?? file.lines.span(1),
        confidence: sighting.evidence === "absent" && !cutShort ? "certain" : "suggested",
        subject: subjectOf(field),
        message: missingMessage(field, sighting),
        fixes: sighting.label ? undefined : fixes,
      });
    }
    const misplaced = positionFault(fields, lines, whole, file);
    if (misplaced) report(misplaced);
  },
});

function needsHeader({ path, text }: PythonFile, files: readonly string[]): boolean {
  if (text.trim() === "") return false;
  return (
    files.length === 0 || files.some((name) => `/${path}`.toLowerCase().endsWith(`/${name}`.toLowerCase()))
  );
}

function lastFieldLine(whole: Survey, fields: readonly Field[]): HeaderLine | undefined {
  return [...BUILT_IN_FIELDS, ...fields]
    .map(whole)
    .flatMap(({ at, label }) => at ?? label?.line ?? [])
    .sort((a, b) => a.start - b.start)
    .at(-1);
}

function positionFault(
  fields: readonly Field[],
  lines: HeaderLine[],
  whole: Survey,
  file: PythonFile,
): Report | undefined {
  const above = lines.filter(({ afterImports }) => !afterImports);
  if (above.length === lines.length) return undefined;
  const late = fields.filter((field) => whole(field).at?.afterImports);
  const [at] = late.flatMap((field) => whole(field).at ?? []).sort((a, b) => a.start - b.start);
  if (!at) return undefined;
  // Prose or a bare pair of words below the imports may be a comment on the code, the more so under a header.
  const isUnmistakable = (field: Field) =>
    !!whole(field).label || (field !== "description" && field !== "name");
  const top = survey(above, fields, file);
  const hasHeaderAbove = BUILT_IN_FIELDS.some((field) => top(field).evidence === "present");
  const certain = !hasHeaderAbove && (late.length > 1 || !!at.within || late.some(isUnmistakable));
  return {
    at,
    confidence: certain ? "certain" : "suggested",
    subject: "position",
    message: "The header comes after an import. Move it to the very top of the file, above the imports.",
  };
}
