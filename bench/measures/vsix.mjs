import { statSync } from "node:fs";
import { join } from "node:path";
import { inProject } from "../command-line.mjs";
import { atMost, megabytes } from "../report.mjs";
import { scratchFolder } from "../scratch.mjs";
import { timeProcess } from "../timing.mjs";

export function vsix() {
  const path = join(scratchFolder("vsix"), "rubricate.vsix");
  timeProcess(process.execPath, ["scripts/package.mjs", path], { cwd: inProject(".") });
  return [megabytes("The .vsix", statSync(path).size, { target: atMost(3) })];
}
