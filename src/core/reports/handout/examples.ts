import type { ActiveRule } from "../../check/check-submission";
import type { Rubric } from "../../rubric/rubric";
import type { Rule } from "../../rules/rule";
import type { Example } from "./blocks";
import { headerFields } from "./header-fields";
import { requirementsOf } from "./requirements";
import { Settings } from "./settings";

/** A rule's before and after: fitted to the rubric where that can be done, and otherwise saying what it supposes. */
export function exampleOf(active: ActiveRule, rubric: Rubric): Example {
  const { rule, options } = active;
  const fitted = FITTED[rule.id]?.(rule, new Settings(options));
  if (fitted) return fitted;
  const naming = rubric.rules.find((other) => other.rule.id === "naming-convention");
  const style = new Settings(naming?.options).value("style");
  return {
    before: restyled(rule.before, style),
    after: restyled(rule.after, style),
    caveat: caveatOf(active),
  };
}

function caveatOf({ rule, options }: ActiveRule): string | undefined {
  const asked = requirementsOf(rule, options);
  const supposed = requirementsOf(rule, rule.options.parse(rule.exampleOptions ?? {}));
  const different = supposed.filter((sentence) => !asked.includes(sentence));
  if (different.length > 0)
    return `This example supposes a different rule: “${different.join(" ")}” Yours is the one above.`;
  return asked.length === supposed.length
    ? undefined
    : "This is a general example. Where it differs from the rule above, follow the rule.";
}

const FITTED: Partial<Record<string, (rule: Rule, settings: Settings) => Example | undefined>> = {
  header({ before }, settings) {
    const fields = headerFields(settings);
    if (fields.length === 0) return undefined;
    return {
      before,
      after: `${fields.map(({ line }) => line).join("\n")}\n\n${before}`,
      caveat: fields.every(({ isFilled }) => isFilled)
        ? undefined
        : "Put your own details in place of the dots.",
    };
  },
  "naming-convention"({ before, after }, settings) {
    const style = settings.value("style");
    return { before, after: restyled(after, style) };
  },
  "file-name"(_, settings) {
    const [name, ...others] = settings.words("names");
    if (name === undefined || others.length > 0) return undefined;
    const savedAs = (file: string) => `# Saved as ${file}\nprint("Hello")\n`;
    return { before: savedAs(name === "untitled.py" ? "draft.py" : "untitled.py"), after: savedAs(name) };
  },
};

const PYTHONS_OWN = new Set(["raw_input"]);

/** An example's names in the style that the course asks for. */
function restyled(source: string, style: unknown): string {
  return source.replace(/\b[a-z]\w*/g, (name) => {
    if (PYTHONS_OWN.has(name)) return name;
    if (style === "snake_case") return name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
    return style === "camelCase" ? name.replace(/_[a-z]/g, (pair) => pair.slice(1).toUpperCase()) : name;
  });
}
