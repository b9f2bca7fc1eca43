import { decimal } from "../../points";
import type { Rubric } from "../../rubric/rubric";
import { markup } from "../html";
import { literal } from "../markdown";
import { page } from "../page";
import { blockHtml } from "./as-html";
import { blockMarkdown } from "./as-markdown";
import { list, paragraph, part, type Block } from "./blocks";
import { keyBlocks } from "./key";
import { dateInWords, marks } from "./phrases";
import { ruleParts } from "./rules";
import { HANDOUT_STYLES } from "./styles";
import { conditionBlocks, handInBlocks, lateBlocks, questionBlocks, totalBlocks } from "./terms";

/** The assignment as students read it. It comes from the rubric alone, so it can hold nothing of the markers'. */
export function handoutPage(rubric: Rubric): string {
  const { title, max, late } = rubric;
  const body = markup`<header>
<div><h1>${title}</h1>${late && markup`<p class="quiet">Due ${dateInWords(late.due)}</p>`}</div>
${max.gt(0) && markup`<p class="total"><strong>${decimal(max)}</strong> ${max.eq(1) ? "mark" : "marks"}</p>`}
</header>
${blocksOf(rubric).map(blockHtml)}`;
  return page(title, body, HANDOUT_STYLES);
}

export function handoutMarkdown(rubric: Rubric): string {
  const { title, max } = rubric;
  const worth = max.gt(0) ? [`Out of **${marks(max)}**.`] : [];
  return `${[`# ${literal(title)}`, ...worth, ...blocksOf(rubric).flatMap(blockMarkdown)].join("\n\n")}\n`;
}

function blocksOf(rubric: Rubric): Block[] {
  const { description } = rubric;
  return [
    ...(description === undefined ? [] : [{ kind: "document", markdown: description } as const]),
    ...part("What to hand in", handInBlocks(rubric)),
    ...part("Deadline", lateBlocks(rubric)),
    ...part("Questions", questionBlocks(rubric)),
    ...part("What your work must do", conditionBlocks(rubric)),
    ...part("Marking key", keyBlocks(rubric)),
    ...part(rubric.grades.length > 0 ? "Your total and grade" : "Your total", totalBlocks(rubric)),
    ...part("How your program is tried", scenarioBlocks(rubric)),
    ...ruleParts(rubric),
  ];
}

function scenarioBlocks({ scenarios }: Rubric): Block[] {
  if (scenarios.length === 0) return [];
  return [
    paragraph(
      "Your program is played through these scenarios. Run them yourself with `rubricate run`, or from the Testing view in VS Code.",
    ),
    ...list(scenarios.map(({ title }) => literal(title))),
  ];
}
