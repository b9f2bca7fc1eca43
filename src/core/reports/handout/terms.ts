import { ANSWERS_NAME } from "../../marking/answers";
import { amountText, decimal, pointsOf, type Amount } from "../../points";
import { baseName } from "../../python/file-names";
import { effectOfNo } from "../../rubric/consequences";
import { itemsOf, type LateRule, type Rubric } from "../../rubric/rubric";
import { counted, listed } from "../../text/wording";
import { code, literal } from "../markdown";
import { list, paragraph, type Block } from "./blocks";
import { dateInWords, descriptionOf, marks } from "./phrases";
import { Settings } from "./settings";

const isPattern = (glob: string) => /[*?[{]/.test(glob);

export function handInBlocks(rubric: Rubric): Block[] {
  const exact = new Settings(rubric.rules.find(({ rule }) => rule.id === "file-name")?.options).words(
    "names",
  );
  const others = rubric.files.filter(
    (glob) => !exact.some((name) => name.toLowerCase() === glob.toLowerCase()),
  );
  const files = [
    ...exact.map((name) => `${code(name)}, with exactly this name`),
    ...others.map((glob) => (isPattern(glob) ? `Your Python files that match ${code(glob)}` : code(glob))),
  ];
  const given = [...new Set(rubric.starter.map(({ name }) => code(baseName(name))))];
  return [
    ...list([
      ...files,
      ...(rubric.files.length > 0
        ? []
        : [`${files.length > 0 ? "Any other" : "All the"} Python files of your program`]),
      ...(questionBlocks(rubric).length > 0
        ? [`${code(ANSWERS_NAME)}, with your answers to the questions`]
        : []),
    ]),
    ...(given.length > 0
      ? [
          paragraph(
            `You start from ${listed(given)}. You lose no marks for the style of the code that you are given, unless a rule below says so.`,
          ),
        ]
      : []),
  ];
}

/** Numbered as in the answers file. */
export function questionBlocks(rubric: Rubric): Block[] {
  const questions = itemsOf(rubric)
    .filter(({ question }) => question !== undefined)
    .map(({ title, question = "", kind, best, worst }, index): Block => ({
      kind: "question",
      title: `${index + 1}\\. ${literal(title)}`,
      worth: marks(best.minus(worst)) + (kind === "points" ? "" : `, ${kind}`),
      text: question,
    }));
  const instruction = `Write each answer under its heading in ${code(ANSWERS_NAME)}, and keep the numbers.`;
  return questions.length > 0 ? [paragraph(instruction), ...questions] : [];
}

export function conditionBlocks(rubric: Rubric): Block[] {
  return list(
    rubric.conditions.map((condition) => {
      const verdict = `If your marker finds that this is not so, you get ${literal(effectOfNo(condition, rubric))}.`;
      const title = literal(condition.title) + (/[.?!]$/.test(condition.title) ? "" : ".");
      return [`**${title}**`, ...descriptionOf(condition), verdict].join(" ");
    }),
  );
}

export function lateBlocks({ late, max }: Rubric): Block[] {
  if (!late) return [];
  const { due, penalty, per, of, graceMinutes, limit, zeroAfterDays } = late;
  const cost = (amount: Amount) => {
    if (!amount.percent) return marks(amount.value);
    if (of === "earned") return `${amountText(amount)} of the mark that you earned`;
    return `${marks(pointsOf(amount, max))} (${amountText(amount)} of the full mark)`;
  };
  return [
    paragraph(`Your work is due on **${dateInWords(due)}**, unless you have an extension.`),
    ...list([
      ...(graceMinutes > 0
        ? [`Work that is at most ${counted(graceMinutes, "minute")} late loses nothing.`]
        : []),
      penalty.value.eq(0)
        ? "No marks are taken off for lateness."
        : `Late work loses ${cost(penalty)}${PERIODS[per]}.`,
      ...(limit ? [`That penalty is never more than ${cost(limit)}.`] : []),
      ...(zeroAfterDays === undefined
        ? []
        : [`Work that is more than ${counted(zeroAfterDays, "day")} late gets zero.`]),
    ]),
  ];
}

const PERIODS: Record<LateRule["per"], string> = {
  day: " for each day, or part of a day, after the deadline",
  hour: " for each hour, or part of an hour, after the deadline",
  once: ", once",
};

export function totalBlocks(rubric: Rubric): Block[] {
  const { max, cap, grades } = rubric;
  const has = (kind: string) => itemsOf(rubric).some((item) => item.kind === kind);
  const sentences = [
    has("bonus") && !cap && `Bonus marks can take you above ${decimal(max)}.`,
    cap && `The highest total${has("bonus") ? ", bonus included," : ""} is ${marks(pointsOf(cap, max))}.`,
    has("penalty") && "Penalties never take your total below zero.",
  ].filter((sentence) => typeof sentence === "string");
  const rows = grades.map(({ from, grade }, index) => {
    const next = grades[index - 1]?.from;
    if (!next) return [literal(grade), `${decimal(from)} or more`];
    return [
      literal(grade),
      `${from.eq(0) ? "Less" : `At least ${decimal(from)}, but less`} than ${decimal(next)}`,
    ];
  });
  const table: Block = { kind: "table", head: ["Grade", `Total, out of ${decimal(max)}`], rows };
  return [
    ...(sentences.length > 0 ? [paragraph(sentences.join(" "))] : []),
    ...(rows.length > 0 ? [table] : []),
  ];
}
