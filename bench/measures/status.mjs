import { timeStatus } from "../command-line.mjs";
import { atMost, row } from "../report.mjs";
import { scratchFolder } from "../scratch.mjs";
import { medians } from "../timing.mjs";

export async function status({ runs, markedGroup, ruff }) {
  const input = await markedGroup();
  const ruffMs = (await ruff())?.ms;
  const rows = [];
  for (const format of ["text", "json"]) {
    const options = { format, cache: scratchFolder("cache") };
    timeStatus(input, options);
    const { ms } = await medians(runs, () => timeStatus(input, options));
    const name = `status of an unchanged class, ${format}`;
    rows.push(
      row(name, ms, "ms", { note: `${input.done} done` }),
      row(`${name}: time against Ruff`, ms / ruffMs, "times", { target: atMost(4) }),
    );
  }
  return rows;
}
