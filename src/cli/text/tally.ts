import { amountsAtRisk } from "../../core/marking/forecast";
import { decimal } from "../../core/points";
import { counted } from "../../core/text/wording";
import type { CheckedSubmission } from "../../workflows/check-paths";
import { colour } from "../output";

/** The last lines of `check`. */
export class Tally {
  private submissions = 0;
  private latest: CheckedSubmission | undefined;
  private files = 0;
  private unchecked = 0;
  private readonly findings = { certain: 0, suggested: 0 };
  private firstRule: string | undefined;

  add(submission: CheckedSubmission): void {
    this.submissions++;
    this.latest = submission;
    for (const { error, findings } of submission.files.filter(({ marked }) => marked)) {
      this.files++;
      if (error !== null) this.unchecked++;
      this.firstRule ??= findings[0]?.rule;
      for (const { confidence } of findings) this.findings[confidence]++;
    }
  }

  text(): string[] {
    const { files, unchecked, firstRule, latest } = this;
    const { certain, suggested } = this.findings;
    const found =
      (certain === 0 ? "No findings" : counted(certain, "finding")) +
      (suggested === 0 ? "" : ` ${certain === 0 ? "but" : "and"} ${counted(suggested, "suggestion")}`);
    const skipped = unchecked > 0 ? `; ${unchecked} could not be checked` : "";
    const nothingChecked = unchecked === files && firstRule === undefined;
    const paint = certain + unchecked === 0 && !nothingChecked ? colour.green : colour.bold;
    const count = paint(
      nothingChecked ? "No file was checked." : `${found} in ${counted(files, "file")}${skipped}.`,
    );
    if (firstRule === undefined) return [count];
    return [
      count,
      ...(latest && this.submissions === 1 ? atRisk(latest) : []),
      colour.dim(`To see why a rule exists: rubricate explain ${firstRule}`),
    ];
  }
}

function atRisk({ rubric, files }: CheckedSubmission): string[] {
  if (rubric.max.eq(0)) return [];
  const { atRisk, alsoPossible } = amountsAtRisk(
    rubric,
    files.filter(({ marked }) => marked),
  );
  const more = alsoPossible === "0" ? "" : `, and ${alsoPossible} more if a marker accepts the suggestions`;
  return [`At risk: ${atRisk} of ${decimal(rubric.max)} marks${more}.`];
}
