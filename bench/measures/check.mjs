import { generateProgram } from "../class/generate.mjs";
import { timeCheck } from "../command-line.mjs";
import { ownWork } from "../inputs.mjs";
import { timePylint } from "../peers.mjs";
import { atLeast, row } from "../report.mjs";
import { medians } from "../timing.mjs";

const timeRow = (name, figures) => row(name, figures?.ms, "ms", { note: `${figures?.findings} findings` });

export async function checkClass({ runs, peers, group, ruff }) {
  const input = await group();
  const ours = await medians(runs, () => timeCheck(input));
  const pylint = peers.pylint && (await medians(runs, () => timePylint(input, 2)));
  const ruffs = await ruff();
  return [
    timeRow("check of the class, cold", ours),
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
  const ours = await medians(runs, () => timeCheck(work, { paths: work.programs }));
  const pylint = peers.pylint && (await medians(runs, () => timePylint(work, 1)));
  return [
    timeRow("check of 300 lines, cold", ours),
    timeRow("Pylint on 300 lines", pylint),
    row("check of 300 lines: speed against Pylint", pylint?.ms / ours.ms, "times", { target: atLeast(3) }),
  ];
}
