import { resolve } from "node:path";
import type { Command } from "commander";
import { Refusal } from "../../core/refusal";
import type { Account } from "../../protocol/class";
import { openClass, type OpenClass } from "../../workflows/class";
import type { Task } from "../../workflows/task";
import { asTask, printAccount } from "../long-work";
import { classOption } from "../output";

interface Request {
  readonly out: string;
  readonly column?: string;
  readonly sections?: readonly string[];
}

type Export = (group: OpenClass, request: Request, task: Task) => Promise<Account>;

export function addExport(program: Command): void {
  const command = program.command("export").description("write grades, feedback or a sheet of marks");
  addClassExport(command, "grades", grades)
    .description("fill in the LMS's gradebook, for the students who are done and matched")
    .option(
      "--column <name>",
      "the gradebook's column to fill in (default: the last one used, or the only one)",
    );
  addClassExport(command, "feedback", feedback).description(
    "write a .zip of feedback for the LMS's bulk upload",
  );
  addClassExport(command, "sheet", sheet).description("write every item for every student, as .csv or .xlsx");
}

/** An export of students' marks, which can be limited to some sections. */
function addClassExport(parent: Command, name: string, write: Export): Command {
  const gather = (section: string, earlier: string[] = []) => [...earlier, section];
  return parent
    .command(name)
    .requiredOption("--out <file>", "the file to write")
    .option("--section <name>", "only this section of the roster; may be repeated", gather)
    .addOption(classOption())
    .action(async (options: { out: string; class: string; column?: string; section?: string[] }) => {
      const group = await openClass(resolve(options.class));
      const request = { out: resolve(options.out), column: options.column, sections: options.section };
      printAccount(await asTask((task) => write(group, request, task)));
    });
}

const grades: Export = async (...given) => {
  const result = await (await import("../../workflows/export-grades")).exportGrades(...given);
  if (!("columns" in result)) return result;
  throw new Refusal(["Say which column the grades go in, with --column:", ...result.columns].join("\n  "));
};

const feedback: Export = async (...given) =>
  (await import("../../workflows/export-feedback")).exportFeedback(...given);

const sheet: Export = async (...given) =>
  (await import("../../workflows/export-sheet")).exportSheet(...given);
