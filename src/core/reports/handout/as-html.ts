import { markup, type Content } from "../html";
import { inlineHtml, markdownHtml, pythonHtml } from "../markdown";
import type { Block, KeyRow, KeySection, Question, RuleCard } from "./blocks";

const DEEPEST_INDENT = 3;
/** A longer line of code does not fit in half a page. */
const LONGEST_SIDE_BY_SIDE = 52;

export function blockHtml(block: Block): Content {
  switch (block.kind) {
    case "heading":
      return markup`<h2>${inlineHtml(block.text)}</h2>\n`;
    case "paragraph":
      return markup`<p>${inlineHtml(block.text)}</p>\n`;
    case "document":
      return markup`<div class="prose">${markdownHtml(block.markdown)}</div>\n`;
    case "list":
      return listHtml(block.entries, "points");
    case "table":
      return markup`<table class="grades"><thead><tr>${block.head.map((cell) => markup`<th scope="col">${inlineHtml(cell)}</th>`)}</tr></thead>
<tbody>${block.rows.map((row) => markup`<tr>${row.map((cell) => markup`<td>${inlineHtml(cell)}</td>`)}</tr>`)}</tbody></table>\n`;
    case "question":
      return questionHtml(block);
    case "section":
      return sectionHtml(block);
    case "rule":
      return ruleHtml(block);
  }
}

function listHtml(entries: readonly string[], kind: string): Content {
  const items = entries.map((entry) => markup`<li>${inlineHtml(entry)}</li>`);
  return items.length > 0 && markup`<ul class="${kind}">${items}</ul>\n`;
}

const quiet = (text: string | undefined) => text && markup`<p class="quiet">${inlineHtml(text)}</p>`;

function questionHtml({ title, worth, text }: Question): Content {
  return markup`<section class="item"><div class="heading"><h3>${inlineHtml(title)}</h3><span class="figure quiet">${worth}</span></div>
<p class="written">${text}</p></section>\n`;
}

function sectionHtml({ title, worth, notes, rows }: KeySection): Content {
  return markup`<section class="card"><div class="heading top"><h3>${inlineHtml(title)}</h3><span class="figure">${worth}</span></div>
${notes.length > 0 && markup`<p class="about quiet">${inlineHtml(notes.join(" "))}</p>`}
${rows.map(rowHtml)}</section>\n`;
}

function rowHtml({ title, worth, depth, markedBy, notes, levels }: KeyRow): Content {
  const tag = markedBy && markup`<span class="by${markedBy !== "Marker" && " automatic"}">${markedBy}</span>`;
  return markup`<div class="item depth-${Math.min(depth, DEEPEST_INDENT)}${!markedBy && " group"}">
<div class="heading"><h4>${inlineHtml(title)}</h4>${tag}<span class="figure">${worth}</span></div>
${notes.map(quiet)}${listHtml(levels, "findings quiet")}</div>\n`;
}

function ruleHtml({ anchor, title, asks, why, costs, example }: RuleCard): Content {
  const sample = (label: string, source: string) =>
    markup`<figure class="${label.toLowerCase()}"><figcaption class="label">${label}</figcaption><pre>${pythonHtml(source)}</pre></figure>`;
  const isWide = `${example.before}\n${example.after}`
    .split("\n")
    .some(({ length }) => length > LONGEST_SIDE_BY_SIDE);
  return markup`<section class="card rule" id="${anchor}"><h3 class="top">${inlineHtml(title)}</h3>
<div class="item"><p>${inlineHtml(asks)}</p>${quiet(why)}${listHtml(costs, "costs")}
<div class="pair${isWide && " stacked"}">${sample("Before", example.before)}${sample("After", example.after)}</div>${quiet(example.caveat)}</div></section>\n`;
}
