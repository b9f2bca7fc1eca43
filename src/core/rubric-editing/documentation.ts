import { decimal, type Points } from "../points";
import type { Item, Rubric, Titled } from "../rubric/rubric";
import { explanationOf, optionsOf, yamlText } from "../rules/explanation";
import type { Rule } from "../rules/rule";
import { listed } from "../text/wording";
import { choicesOf, type Shape } from "./shape";

const paragraphs = (...texts: (string | false | undefined)[]) => texts.filter(Boolean).join("\n\n");

/** A rubric may come from anyone, so its words must not turn into links or images. */
const literally = (text: string) => text.replace(/[!-/:-@[-`{-~]/g, "\\$&");

export function pointsText(value: Points): string {
  return `${decimal(value)} ${value.eq(1) ? "point" : "points"}`;
}

export function worthOf({ kind, best, worst }: Item): string {
  return kind === "points" ? pointsText(best) : `${kind} ${decimal(best.minus(worst))}`;
}

export function keyDocumentation(shape: Shape): string {
  const values = shape.items ?? shape;
  const choices = choicesOf(values.anyOf ?? [values]).map((choice) => `\`${choice}\``);
  const initial = shape.default === undefined ? "" : yamlText(shape.default);
  return paragraphs(
    shape.description,
    choices.length > 1 && `Choose from ${listed(choices, "or")}.`,
    /\w|\*/.test(initial) && `Default: \`${initial}\`.`,
  );
}

export function ruleDocumentation(rule: Rule): string {
  const options = optionsOf(rule).map(
    ({ name, initial, description }) => `- \`${name}: ${initial}\` ${description}`,
  );
  return paragraphs(
    `**${rule.title}**`,
    explanationOf(rule),
    options.length > 0 && `Options, with their defaults:\n\n${options.join("\n")}`,
  );
}

export function entryDocumentation({
  title,
  description,
  question,
}: Omit<Titled, "id"> & { question?: string }): string {
  return paragraphs(
    `**${literally(title)}**`,
    description && literally(description),
    question && literally(question),
  );
}

export function rubricDocumentation(rubric: Rubric): string {
  return paragraphs(entryDocumentation(rubric), `Out of ${pointsText(rubric.max)}.`);
}
