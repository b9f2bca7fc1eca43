import { headerOptions, type BuiltInField } from "../../rules/header/options";
import { labelOf } from "../../rules/header/wording";
import { code, literal } from "../markdown";
import type { Settings } from "./settings";

const FIELDS: Record<BuiltInField, { readonly asked: string; readonly sample: string }> = {
  name: { asked: "your name", sample: "Imani Castellan" },
  "student-id": { asked: "your student ID", sample: "30418265" },
  tutorial: { asked: "your tutorial section", sample: "T04" },
  version: { asked: "a version number or date", sample: "1.2" },
  description: { asked: "what the program does", sample: "Tosses a coin and asks the player to call it." },
  features: { asked: "its features", sample: "Asks the player for a call." },
  limitations: { asked: "its limitations (or that it has none)", sample: "Does not keep a score." },
};

/** Each field as the handout asks for it, and as a line of a sample header. Only its author knows a custom one's value. */
export function headerFields(settings: Settings): { asked: string; line: string; isFilled: boolean }[] {
  return headerOptions.parse({ fields: settings.list("fields") }).fields.map((field) => {
    const isFilled = typeof field === "string";
    const { asked, sample } = isFilled
      ? FIELDS[field]
      : {
          asked: `“${literal(field.label)}” (on a line that fits the pattern ${code(field.pattern)})`,
          sample: "...",
        };
    return { asked, line: `# ${labelOf(field)}: ${sample}`, isFilled };
  });
}
