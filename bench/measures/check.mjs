import { renameSync } from "node:fs";
import { join } from "node:path";
import { generateProgram, generateSubmissions, writeClass } from "../class/generate.mjs";
import { timeCheck } from "../command-line.mjs";
import { ownWork } from "../inputs.mjs";
import { timePylint } from "../peers.mjs";
import { atLeast, row } from "../report.mjs";
import { scratchFolder } from "../scratch.mjs";
import { inTurns } from "../timing.mjs";

const timeRow = (name, figures) => row(name, figures?.ms, "ms", { note: `${figures?.findings} findings` });

const FIRST_RUN = "The same, as the first run after installing";
const ENOUGH_FOR_A_THREAD = 120;

/** A cache with what V8 compiled, as Pylint has its .pyc files, and no findings: those are kept only for a class. */
function compiledCodeOnly() {
  const [folder, cache] = [scratchFolder("loose"), scratchFolder("cache")];
  const programs = writeClass(folder, generateSubmissions(ENOUGH_FOR_A_THREAD, 2));
  renameSync(join(folder, "submissions"), join(folder, "loose"));
  timeCheck({ folder, programs }, { cache });
  return cache;
}

export async function checkClass({ runs, peers, group, ruff }) {
  const input = await group();
  const { ours, first, pylint } = await inTurns(runs, {
    ours: () => timeCheck(input, { cache: compiledCodeOnly() }),
    first: () => timeCheck(input),
    pylint: peers.pylint && (() => timePylint(input, 2)),
  });
  const ruffs = await ruff();
  return [
    timeRow("check of the class, cold", ours),
    timeRow(FIRST_RUN, first),
    timeRow("Pylint -j2 on the class", pylint),
    timeRow("Ruff on the class, cold", ruffs),
    row("check of the class: speed against Pylint", pylint?.ms / ours.ms, "times", {
      target: atLeast(6),
      note: "the aim is 10",
    }),
    row("check of the class: time against Ruff", ours.ms / ruffs?.ms, "times"),
  ];
}

export async function checkFile({ runs, peers }) {
  const work = ownWork(generateProgram(300));
  const cache = scratchFolder("cache");
  const other = ownWork(generateProgram(300, 2));
  timeCheck(other, { paths: other.programs, cache });
  const { ours, first, pylint } = await inTurns(3 * runs, {
    ours: () => timeCheck(work, { paths: work.programs, cache }),
    first: () => timeCheck(work, { paths: work.programs }),
    pylint: peers.pylint && (() => timePylint(work, 1)),
  });
  return [
    timeRow("check of 300 lines", ours),
    timeRow(FIRST_RUN, first),
    timeRow("Pylint on 300 lines", pylint),
    row("check of 300 lines: speed against Pylint", pylint?.ms / ours.ms, "times", { target: atLeast(3) }),
  ];
}
