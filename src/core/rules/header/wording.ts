import type { BuiltInField, Field } from "./options";
import type { Sighting } from "./survey";

const WORDING: Record<BuiltInField, { label: string; thing: string }> = {
  name: { label: "Name", thing: "your name" },
  "student-id": { label: "Student ID", thing: "your student ID" },
  tutorial: { label: "Tutorial", thing: "your tutorial section" },
  version: { label: "Version", thing: "your program's version number or date" },
  description: { label: "Description", thing: "a description of what the program does" },
  features: { label: "Features", thing: "the program's features" },
  limitations: { label: "Limitations", thing: "the program's limitations (or that it has none)" },
};

export function labelOf(field: Field): string {
  return typeof field === "string" ? WORDING[field].label : field.label;
}

export function missingMessage(field: Field, { evidence, label }: Sighting): string {
  const thing = typeof field === "string" ? WORDING[field].thing : `the ${field.label}`;
  if (label?.filled)
    return `This line does not seem to give ${thing} in the form that is asked for. Check its value.`;
  if (label) return `This line of the header is not filled in yet. Fill it in with ${thing}.`;
  const advice = `a line that starts "${labelOf(field)}:" in the comments at the very top of the file`;
  return evidence === "perhaps"
    ? `The header does not clearly give ${thing}. Make it plain with ${advice}.`
    : `The header does not give ${thing}. Add ${advice}.`;
}
