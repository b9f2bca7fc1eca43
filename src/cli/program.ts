import { Command, CommanderError } from "commander";
import { messageOf, Refusal } from "../core/refusal";
import { codeOf } from "../storage/disk";
import { VERSION } from "../storage/installation";
import { EXIT, note } from "./output";

/** Carries out the process's arguments, with these commands. */
export function runProgram(commands: Promise<readonly ((program: Command) => void)[]>): void {
  const program = new Command("rubricate")
    .description("Check and mark first-year Python assignments from one rubric file.")
    .version(VERSION)
    .exitOverride();

  process.stdout.on("error", (error) => {
    // `rubricate check | head` closes the pipe early, which is no failure.
    if (codeOf(error) !== "EPIPE") fail(new Refusal(`Cannot write the output: ${messageOf(error)}`));
    process.exit();
  });

  commands
    .then((adders) => {
      for (const add of adders) add(program);
      return program.parseAsync();
    })
    .catch(fail);
}

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.refused;
    return;
  }
  note(error instanceof Refusal ? error.message : `Rubricate failed unexpectedly: ${messageOf(error)}`);
  process.exitCode = EXIT.refused;
}
