import type { Command } from "commander";
import { checkPaths, type CheckedSubmission } from "../../workflows/check-paths";
import { RubricChooser } from "../../workflows/choose-rubric";
import {
  classOption,
  EXIT,
  formatOption,
  noteRubricChoice,
  print,
  printJson,
  rubricOption,
  type Format,
} from "../output";
import { findingsText } from "../text/findings";

interface CheckOptions {
  rubric?: string;
  class: string;
  format: Format;
  all?: boolean;
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("find what would cost marks in files and folders")
    .argument("[paths...]", "Python files or folders; by default the current folder, or the class")
    .addOption(rubricOption())
    .addOption(classOption())
    .addOption(formatOption())
    .option("--all", "show every repeat of a finding, not only the first few")
    .action(async (paths: string[], options: CheckOptions) => {
      const rubrics = new RubricChooser(options.rubric);
      const submissions = await checkPaths(paths.length > 0 ? paths : [options.class], rubrics);
      const files = submissions.flatMap((submission) => submission.files);
      noteRubricChoice(rubrics);
      if (options.format === "json") printJson({ files: files.map(fileJson) });
      else print(findingsText(submissions, options.all ?? false));

      const failed = files.some(
        ({ error, findings }) =>
          error !== null || findings.some(({ confidence }) => confidence === "certain"),
      );
      if (failed) process.exitCode = EXIT.findings;
    });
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
