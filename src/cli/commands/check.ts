import type { Command } from "commander";
import { automaticScore } from "../../core/marking/automatic-score";
import { Refusal } from "../../core/refusal";
import { gradescopeResults } from "../../core/reports/gradescope";
import { checkPaths, type CheckedSubmission } from "../../workflows/check-paths";
import { RubricChooser } from "../../workflows/choose-rubric";
import {
  classOption,
  EXIT,
  formatOption,
  JsonList,
  noteRubricChoice,
  printJson,
  rubricOption,
  type Format,
} from "../output";
import { textReport, type CheckReport } from "../text/findings";

interface CheckOptions {
  rubric?: string;
  class: string;
  format: Format | "gradescope";
  all?: boolean;
}

const REPORTS = { text: textReport, json: jsonReport, gradescope: gradescopeReport };

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("find what would cost marks in files and folders")
    .argument("[paths...]", "Python files or folders; by default the current folder, or the class")
    .addOption(rubricOption())
    .addOption(classOption())
    .addOption(formatOption("gradescope"))
    .option("--all", "show every repeat of a finding, not only the first few")
    .action(async (paths: string[], options: CheckOptions) => {
      const rubrics = new RubricChooser(options.rubric);
      const submissions = checkPaths(paths.length > 0 ? paths : [options.class], rubrics);
      noteRubricChoice(rubrics);
      const report = REPORTS[options.format](options.all ?? false);
      for await (const submission of submissions) {
        report.add(submission);
        // Set at once, since a reader that closes the pipe ends the process.
        if (submission.files.some(hasFailed)) process.exitCode = EXIT.findings;
      }
      report.finish();
    });
}

function hasFailed({ error, findings }: CheckedSubmission["files"][number]): boolean {
  return error !== null || findings.some(({ confidence }) => confidence === "certain");
}

function jsonReport(): CheckReport {
  const list = new JsonList("files");
  return { add: ({ files }) => list.add(files.map(fileJson)), finish: () => list.close() };
}

function gradescopeReport(): CheckReport {
  const submissions: CheckedSubmission[] = [];
  return { add: (one) => submissions.push(one), finish: () => printJson(gradescopeJson(submissions)) };
}

function fileJson({ shownAs, marked, error, findings }: CheckedSubmission["files"][number]) {
  return {
    path: shownAs,
    marked,
    error,
    findings: findings.map(({ rule, confidence, subject, message, line, column, endLine, endColumn }) => {
      return { rule, confidence, subject, message, line, column, endLine, endColumn };
    }),
  };
}

function gradescopeJson(submissions: readonly CheckedSubmission[]) {
  const [only] = submissions;
  if (!only || submissions.length > 1) {
    throw new Refusal(
      `Gradescope's results are for one submission, and these files are ${submissions.length}: each folder is one. Name the files of one folder.`,
    );
  }
  const marked = only.files.filter((file) => file.marked);
  return gradescopeResults(automaticScore(only.rubric, marked), marked);
}
