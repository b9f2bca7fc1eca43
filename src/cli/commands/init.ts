import type { Command } from "commander";
import { listed } from "../../core/text/wording";
import { DEFAULT_PRESET } from "../../workflows/choose-rubric";
import { presets, startRubric } from "../../workflows/start-rubric";
import { print } from "../output";
import { table } from "../text/layout";

export function addInit(program: Command): void {
  program
    .command("init")
    .description("write rubric.yaml in the current folder")
    .argument("[preset]", "the preset to start from", DEFAULT_PRESET)
    .addHelpText("after", () =>
      ["", "Presets:", ...table(presets().map(({ name, title }) => [`  ${name}`, title]))].join("\n"),
    )
    .action((preset: string) => {
      const written = listed(startRubric(process.cwd(), preset));
      print([`Wrote ${written} from the ${preset} preset. Edit it, then check it with: rubricate rubric`]);
    });
}
