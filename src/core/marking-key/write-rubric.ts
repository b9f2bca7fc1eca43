import { decimal, type Points } from "../points";
import type { RuleLink } from "../rubric/rubric";
import { RUBRIC_FORMAT } from "../rubric/schema";
import type { Draft, DraftCondition, DraftItem, DraftSection } from "./draft";
import type { Passage } from "./key";
import type { RuleOptions } from "./worded-options";

const COMMENT_LINE = /\S.{0,94}(?= |$)|\S+/g;
const HALF_DECIMALS = 9;

/** The text of rubric.yaml. */
export function writeRubric({ title, total, doubts, rules, conditions, sections }: Draft): string {
  return [
    "# Made from a marking key. Edit it freely, then check it with: rubricate rubric",
    "# Students get these titles and descriptions. Marks are stored under the ids, so keep those once marking begins.",
    ...toSettle(doubts),
    `format: ${RUBRIC_FORMAT}`,
    ...fields({ title, total }),
    "",
    "# What is checked as students type. To see what else can be: rubricate explain",
    "rules:",
    ...indented([...rules].map(([rule, options]) => `${rule}: ${optionsText(options)}`)),
    ...(conditions.length > 0 ? ["", "conditions:", ...indented(conditions.flatMap(conditionLines))] : []),
    "",
    '# An item with "rules" is pre-filled: one finding costs all of it, or what "each" says (0: the marker decides).',
    '# "review: true" means that the rules cover only part of the item, so a marker confirms it.',
    "sections:",
    ...indented(sections.flatMap((section, index) => [...(index > 0 ? [""] : []), ...sectionLines(section)])),
    "",
  ].join("\n");
}

/** Quoted unless YAML can only take it for text, inside brackets too. */
function scalar(text: string): string {
  const isPlain =
    /^\p{L}[\p{L}\p{N} ()._/-]*$/u.test(text) && !/^(?:true|false|null|yes|no|on|off)$| $/i.test(text);
  return isPlain ? text : JSON.stringify(text);
}

const list = (values: readonly string[]) => `[${values.map(scalar).join(", ")}]`;
const indented = (lines: readonly string[]) => lines.map((line) => line && `  ${line}`);
const listEntry = (lines: readonly string[]) =>
  lines.map((line, index) => (index === 0 ? "- " : "  ") + line);
const comment = (text: string) => (text.match(COMMENT_LINE) ?? []).map((line) => `# ${line}`);
const toSettle = (doubts: readonly Passage[]) =>
  doubts.flatMap(({ row, text }) => comment(`To settle: ${text} (row ${row})`));

function fields(values: Record<string, string | Points | undefined>): string[] {
  return Object.entries(values).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}: ${typeof value === "string" ? scalar(value) : decimal(value)}`,
  );
}

function optionsText(options: RuleOptions): string {
  const pairs = Object.entries(options).map(
    ([name, value]) => `${name}: ${typeof value === "object" ? list(value) : value}`,
  );
  return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "true";
}

function linkLines(links: readonly RuleLink[]): string[] {
  const texts = links.map(({ rule, subjects }) =>
    subjects ? `{ rule: ${rule}, subjects: ${list(subjects)} }` : rule,
  );
  return texts.length > 0 ? [`rules: [${texts.join(", ")}]`] : [];
}

function conditionLines({ id, title, gates, cap, rules, sources }: DraftCondition): string[] {
  return [
    ...sources.flatMap(({ row, text }) => comment(`From row ${row}: ${text}`)),
    ...listEntry([
      ...fields({ id, title }),
      ...(gates.length > 0 ? [`gates: ${gates.includes("all") ? "all" : list(gates)}`] : []),
      ...(cap === undefined ? [] : [`cap: ${cap}`]),
      ...linkLines(rules),
    ]),
  ];
}

function sectionLines({
  id,
  title,
  description,
  total,
  penaltyLimit,
  doubts,
  items,
}: DraftSection): string[] {
  const own = fields({ id, title, description, total, penaltyLimit });
  return [...toSettle(doubts), ...listEntry([...own, "items:", ...indented(items.flatMap(itemLines))])];
}

function itemLines(item: DraftItem): string[] {
  const { id, title, description, kind, size, each, half, items } = item;
  const level = half && size && fields({ id: "half", title: half, points: size.div(2).round(HALF_DECIMALS) });
  return [
    ...toSettle(item.doubts),
    ...listEntry([
      ...fields({ id, title, description, [kind]: size, each }),
      ...linkLines(item.rules),
      ...(item.review ? ["review: true"] : []),
      ...(level ? ["levels:", `  - { ${level.join(", ")} }`] : []),
      ...(items.length > 0 ? ["items:", ...indented(items.flatMap(itemLines))] : []),
    ]),
  ];
}
