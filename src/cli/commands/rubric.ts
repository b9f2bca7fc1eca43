import type { Command } from "commander";
import { describeRubric } from "../../core/rubric/describe";
import { RubricChooser } from "../../workflows/choose-rubric";
import { formatOption, noteRubricChoice, print, printJson, rubricOption, type Format } from "../output";
import { rubricText } from "../text/rubric";

export function addRubric(program: Command): void {
  program
    .command("rubric")
    .description("validate a rubric and print it resolved")
    .addOption(rubricOption())
    .addOption(formatOption())
    .action((options: { rubric?: string; format: Format }) => {
      const rubrics = new RubricChooser(options.rubric);
      const rubric = rubrics.forFolder(process.cwd());
      noteRubricChoice(rubrics);
      if (options.format === "json") printJson(describeRubric(rubric));
      else print(rubricText(rubric));
    });
}
