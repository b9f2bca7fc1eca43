import { literal } from "../markdown";
import type { Block, KeyRow, RuleCard } from "./blocks";

/** The block's paragraphs. */
export function blockMarkdown(block: Block): string[] {
  switch (block.kind) {
    case "heading":
      return [`## ${block.text}`];
    case "paragraph":
      return [block.text];
    case "document":
      return [block.markdown];
    case "list":
      return [bullets(block.entries)];
    case "table":
      return [
        [block.head, block.head.map(() => "---"), ...block.rows]
          .map((row) => `| ${row.join(" | ")} |`)
          .join("\n"),
      ];
    case "question":
      return [`### ${block.title} (${block.worth})`, block.text.split("\n").map(quotedLine).join("  \n")];
    case "section":
      return [`### ${block.title} (${block.worth})`, ...block.notes, block.rows.map(rowMarkdown).join("\n")];
    case "rule":
      return ruleMarkdown(block);
  }
}

function bullets(entries: readonly string[], depth = 0): string {
  return entries.map((entry) => `${"  ".repeat(depth)}- ${entry}`).join("\n");
}

/** Markdown drops ordinary spaces at the start of a line, and a question may quote code. */
function quotedLine(line: string): string {
  const text = line.trimStart();
  return `> ${"&nbsp;".repeat(line.length - text.length)}${literal(text)}`;
}

function rowMarkdown({ title, worth, depth, markedBy, notes, levels }: KeyRow): string {
  const facts = [worth, markedBy?.toLowerCase()].filter(Boolean).join("; ");
  // Viewers disagree on how a heading's anchor is spelled, so links to rules become their text.
  const unlinked = notes.map((note) => note.replace(/\[([^[\]]+)\]\(#[\w-]+\)/g, "$1"));
  const line = [`**${title}**${facts && ` (${facts})`}${notes.length > 0 ? "." : ""}`, ...unlinked].join(" ");
  return [bullets([line], depth), bullets(levels, depth + 1)].filter(Boolean).join("\n");
}

function ruleMarkdown({ title, asks, why, costs, example: { before, after, caveat } }: RuleCard): string[] {
  const fenced = (source: string) => `\`\`\`python\n${source.trimEnd()}\n\`\`\``;
  return [
    `### ${title}`,
    asks,
    why,
    bullets(costs),
    "Before:",
    fenced(before),
    "After:",
    fenced(after),
    caveat ?? "",
  ].filter(Boolean);
}
