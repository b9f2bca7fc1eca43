import type { Finding } from "../../core/check/finding";
import { groupFindings, type FindingGroup } from "../../core/marking/finding-groups";
import { forecastOf } from "../../core/marking/forecast";
import type { Rubric } from "../../core/rubric/rubric";
import { counted, listed } from "../../core/text/wording";
import type { CheckedSubmission } from "../../workflows/check-paths";
import { colour, plain } from "../output";
import { wrapped } from "./layout";

const EXCERPTS_A_GROUP = 3;
const OTHER_LINES = 12;
const EXCERPT_WIDTH = 90;

type File = CheckedSubmission["files"][number];

export function findingsText(submissions: readonly CheckedSubmission[], all: boolean): string[] {
  return [
    ...submissions.flatMap(({ files, rubric }) => files.flatMap((file) => fileText(file, rubric, all))),
    ...summary(submissions),
  ];
}

function fileText(file: File, rubric: Rubric, all: boolean): string[] {
  const name = colour.bold(colour.underline(plain(file.shownAs)));
  if (!file.marked)
    return [`${name} ${colour.dim("is not among the rubric's files, so it is not marked.")}`, ""];
  if (file.error === null && file.findings.length === 0) return [];
  return [
    name,
    ...(file.error === null ? [] : [`  ${colour.red("Not checked.")} ${plain(file.error)}`]),
    "",
    ...groupFindings(file.findings, rubric).flatMap((group) => groupText(group, all)),
  ];
}

function groupText({ rule, title, confidence, price, findings }: FindingGroup, all: boolean): string[] {
  const paint = confidence === "certain" ? colour.yellow : colour.cyan;
  const count = counted(findings.length, confidence === "certain" ? "finding" : "suggestion");
  const shown =
    all || findings.length <= EXCERPTS_A_GROUP + 1 ? findings : findings.slice(0, EXCERPTS_A_GROUP);
  return [
    `  ${paint(colour.bold(title))} ${colour.dim(`(${rule}, ${count})`)}`,
    ...(price ? wrapped(plain(price.text), "  ") : []),
    ...shown.flatMap((finding, index) => findingText(finding, shown[index - 1], paint)),
    ...otherLines(findings.slice(shown.length)),
    "",
  ];
}

function findingText(
  finding: Finding,
  previous: Finding | undefined,
  paint: (text: string) => string,
): string[] {
  const { line, column, endLine, endColumn, lineText } = finding;
  const margin = " ".repeat(10);
  const message = previous?.message === finding.message ? [] : wrapped(plain(finding.message), margin);
  if (previous?.line === line && previous.column === column) return message;

  const start = column - 1;
  const from = Math.min(start, Math.max(lineText.search(/\S|$/), start - EXCERPT_WIDTH / 2));
  const end = Math.min(endLine === line ? endColumn - 1 : lineText.length, from + EXCERPT_WIDTH);
  const cut = lineText.length > from + EXCERPT_WIDTH ? "…" : "";
  return [
    `${colour.dim(`${String(line).padStart(7)} │`)} ${plain(lineText.slice(from, from + EXCERPT_WIDTH))}${cut}`,
    margin + " ".repeat(start - from) + paint("^".repeat(Math.max(1, end - start))),
    ...message,
  ];
}

function otherLines(rest: readonly Finding[]): string[] {
  if (rest.length === 0) return [];
  const lines = [...new Set(rest.map(({ line }) => String(line)))];
  const named = lines.length > OTHER_LINES ? [...lines.slice(0, OTHER_LINES), "others"] : lines;
  const where = `${lines.length === 1 ? "line" : "lines"} ${listed(named)}`;
  return [colour.dim(`          ${rest.length} more, on ${where} (--all shows them).`)];
}

function summary(submissions: readonly CheckedSubmission[]): string[] {
  const files = submissions.flatMap((submission) => submission.files).filter(({ marked }) => marked);
  const findings = files.flatMap((file) => file.findings);
  const certain = findings.filter(({ confidence }) => confidence === "certain").length;
  const unchecked = files.filter(({ error }) => error !== null).length;
  const suggested = findings.length - certain;
  const found =
    (certain === 0 ? "No findings" : counted(certain, "finding")) +
    (suggested === 0 ? "" : ` ${certain === 0 ? "but" : "and"} ${counted(suggested, "suggestion")}`);
  const skipped = unchecked > 0 ? `; ${unchecked} could not be checked` : "";
  const nothingChecked = unchecked === files.length && findings.length === 0;
  const paint = certain + unchecked === 0 && !nothingChecked ? colour.green : colour.bold;
  const [only, another] = submissions;
  return [
    paint(
      nothingChecked ? "No file was checked." : `${found} in ${counted(files.length, "file")}${skipped}.`,
    ),
    ...(only && !another && findings.length > 0 ? atRisk(only) : []),
    ...(findings[0] ? [colour.dim(`To see why a rule exists: rubricate explain ${findings[0].rule}`)] : []),
  ];
}

function atRisk({ rubric, files }: CheckedSubmission): string[] {
  if (rubric.max.eq(0)) return [];
  const { atRisk, alsoPossible, score } = forecastOf(
    rubric,
    files.filter(({ marked }) => marked),
  );
  const more = alsoPossible === "0" ? "" : `, and ${alsoPossible} more if a marker accepts the suggestions`;
  return [`At risk: ${atRisk} of ${score.max} marks${more}.`];
}
