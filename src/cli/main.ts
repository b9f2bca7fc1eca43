import { Command, CommanderError } from "commander";
import { messageOf, Refusal } from "../core/refusal";
import { codeOf } from "../storage/disk";
import { VERSION } from "../storage/installation";
import { addApprove } from "./commands/approve";
import { addCheck } from "./commands/check";
import { addComments } from "./commands/comments";
import { addExplain } from "./commands/explain";
import { addExport } from "./commands/export";
import { addImport } from "./commands/import";
import { addInit } from "./commands/init";
import { addLsp } from "./commands/lsp";
import { addMark } from "./commands/mark";
import { addMatch } from "./commands/match";
import { addMerge } from "./commands/merge";
import { addRubric } from "./commands/rubric";
import { addRun } from "./commands/run";
import { addStatus } from "./commands/status";
import { addTry } from "./commands/try";
import { EXIT, note } from "./output";

const program = new Command("rubricate")
  .description("Check and mark first-year Python assignments from one rubric file.")
  .version(VERSION)
  .exitOverride();
for (const add of [
  addCheck,
  addExplain,
  addInit,
  addRubric,
  addTry,
  addImport,
  addMatch,
  addRun,
  addStatus,
  addMark,
  addComments,
  addApprove,
  addMerge,
  addExport,
  addLsp,
])
  add(program);

process.stdout.on("error", (error) => {
  // `rubricate check | head` closes the pipe early, which is no failure.
  if (codeOf(error) !== "EPIPE") fail(new Refusal(`Cannot write the output: ${messageOf(error)}`));
  process.exit();
});

program.parseAsync().catch(fail);

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.refused;
    return;
  }
  note(error instanceof Refusal ? error.message : `Rubricate failed unexpectedly: ${messageOf(error)}`);
  process.exitCode = EXIT.refused;
}
