import { inProject } from "../command-line.mjs";
import { installNativeParser } from "../native/install.mjs";
import { row } from "../report.mjs";
import { medians, timeProcess, verify } from "../timing.mjs";

function timeParse(kind, { folder, programs }) {
  const args = [inProject("bench/bare-parse.mjs"), kind, "submissions"];
  const { ms, output } = timeProcess(process.execPath, args, { cwd: folder });
  const { files, nodes } = JSON.parse(output);
  verify(files === programs.length, `the ${kind} parser read ${files} of ${programs.length} files`);
  return { ms, nodes };
}

export async function bareParse({ runs, group }) {
  const input = await group();
  const hasNative = installNativeParser();
  if (!hasNative) console.error("The native parser could not be installed: its row is skipped.");
  const native = hasNative ? await medians(runs, () => timeParse("native", input)) : undefined;
  const wasm = await medians(runs, () => timeParse("wasm", input));
  return [
    row("Bare parse of the class, native", native?.ms, "ms", { note: `${native?.nodes} nodes` }),
    row("Bare parse of the class, wasm", wasm.ms, "ms", { note: `${wasm.nodes} nodes` }),
  ];
}
