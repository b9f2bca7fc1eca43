import * as z from "zod";
import type { Rule } from "./rule";

export interface OptionFacts {
  readonly name: string;
  /** As it would be written in a rubric. */
  readonly initial: string;
  readonly description: string;
}

export function optionsOf(rule: Rule): OptionFacts[] {
  const defaults = rule.options.parse({});
  return Object.entries<z.ZodType>(rule.options.shape).map(([name, schema]) => ({
    name,
    initial: yamlText(defaults[name]),
    description: z.globalRegistry.get(schema)?.description ?? "",
  }));
}

function yamlText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(yamlText).join(", ")}]`;
  return typeof value === "string" ? value : JSON.stringify(value ?? null);
}

/** Why the rule exists, with its before and after, in Markdown. It holds nothing from a student. */
export function explanationOf({ why, before, after }: Rule): string {
  const code = (source: string) => `\`\`\`python\n${source.trimEnd()}\n\`\`\``;
  return [why, "Before:", code(before), "After:", code(after)].join("\n\n");
}
