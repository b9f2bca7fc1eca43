import { itemsOf, type Item, type Rubric } from "../rubric/rubric";

export const ANSWERS_NAME = "answers.md";

export function isAnswersFile(path: string): boolean {
  return /(^|\/)answers?(\.md)?\.(md|txt|markdown)$/i.test(path);
}

function questionsOf(rubric: Rubric): Item[] {
  return itemsOf(rubric).filter(({ question }) => question !== undefined);
}

/** The file that students fill in. Undefined if the rubric asks no questions. */
export function answersTemplate(rubric: Rubric): string | undefined {
  const parts = questionsOf(rubric).map(({ title, question = "" }, index) => {
    const quoted = question.trim().replace(/^/gm, "> ");
    return `## ${index + 1}. ${title}\n\n${quoted}\n\n\n`;
  });
  const instruction = "Write each answer under its question, and keep the headings as they are.";
  return parts.length === 0 ? undefined : [`# ${rubric.title}\n\n${instruction}\n\n`, ...parts].join("");
}

const words = (text: string) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

/** `## 2.`, `**2**`, `Q2)` and `Question 2`; and a plain `2.`, which may also be a list inside an answer. */
const MARKED_NUMBER = /^(?:(?:#{1,6}|\*\*) ?(?:q(?:uestion)?\.? ?)?|q(?:uestion)?\.? ?)(\d{1,2})\b[.):*]* ?/i;
const PLAIN_NUMBER = /^(\d{1,2})[.)](?: |$)/;

interface Start {
  readonly line: number;
  readonly item: Item;
  /** What follows the number on its line, unless that is the title. */
  readonly rest: string;
}

/** Each question's answer, by item id. A question with nothing under it has none. */
export function readAnswers(text: string, rubric: Rubric): Map<string, string> {
  const questions = questionsOf(rubric);
  const lines = text.split("\n");
  const marked = startsIn(lines, questions, MARKED_NUMBER);
  const starts = marked.length > 0 ? marked : startsIn(lines, questions, PLAIN_NUMBER);

  const answers = new Map<string, string>();
  starts.forEach(({ line, item, rest }, index) => {
    const asked = words(item.question ?? "");
    const repeatsQuestion = (one: string) =>
      words(one) === asked || (one.startsWith(">") && asked.includes(words(one)));
    const answer = [rest, ...lines.slice(line + 1, starts[index + 1]?.line)]
      .filter((one) => !repeatsQuestion(one))
      .join("\n")
      .trim();
    if (answer !== "") answers.set(item.id, answer);
  });
  return answers;
}

/** A title is trusted over a number, since students renumber and reorder. A number alone must go up. */
function startsIn(lines: readonly string[], questions: readonly Item[], numbering: RegExp): Start[] {
  const starts: Start[] = [];
  let inCode = false;
  let highest = 0;
  lines.forEach((text, line) => {
    if (text.startsWith("```")) inCode = !inCode;
    const [label = "", digits] = numbering.exec(text) ?? [];
    const rest = text.slice(label.length);
    if (inCode || (digits === undefined && !text.startsWith("#"))) return;
    const titled = questions.find(({ title }) => words(title) === words(rest.replace(PLAIN_NUMBER, "")));
    const item = titled ?? (Number(digits) > highest ? questions[Number(digits) - 1] : undefined);
    if (!item || starts.some((start) => start.item === item)) return;
    highest = questions.indexOf(item) + 1;
    starts.push({ line, item, rest: titled ? "" : rest });
  });
  return starts;
}
