import { atMost, megabytes, row } from "../report.mjs";
import { median, medians, percentile, verify } from "../timing.mjs";
import { withTypist } from "../typing.mjs";

const FRAME_MS = 16;
const TIMED_EDITS = 400;
const WEIGHED_AFTER = [1000, 5000, 10_000];
/** Memory rises and falls between collections, so each figure is the median over this many edits. */
const WEIGHED_EDITS = 200;

async function timeEdits(type) {
  const edits = [];
  while (edits.length < TIMED_EDITS) edits.push(await type());
  const times = edits.map(({ ms }) => ms);
  const broken = edits.filter((edit) => edit.broken).length / edits.length;
  verify(broken > 0, "no half-typed line was reported as a syntax error");
  return { p95: percentile(times, 0.95), p50: median(times), broken };
}

function latencyRow(lines, { p95, p50, broken }, limit) {
  return row(`Edit to diagnostics, ${lines} lines, p95`, p95, "ms", {
    target: atMost(limit),
    note: `median ${p50.toFixed(1)} ms; ${Math.round(broken * 100)}% of the texts are broken`,
  });
}

export async function editLatency({ runs }) {
  const short = await medians(runs, (run) => withTypist(300, run + 1, timeEdits));
  const long = await medians(runs, (run) => withTypist(3000, run + 1, timeEdits));
  return [
    latencyRow("300", short, FRAME_MS),
    latencyRow("3,000", long, 12 * FRAME_MS),
    row("Edit to diagnostics: 3,000 lines against 300", long.p95 / short.p95, "times"),
  ];
}

export async function editMemory() {
  const weights = await withTypist(300, 1, async (type, server) => {
    const bytes = [];
    while (bytes.length < WEIGHED_AFTER.at(-1)) {
      await type();
      bytes.push(await server.residentBytes());
    }
    return WEIGHED_AFTER.map((edits) => median(bytes.slice(edits - WEIGHED_EDITS, edits)));
  });
  const [, middle, end] = weights;
  return [
    ...WEIGHED_AFTER.map((edits, index) =>
      megabytes(`Server's memory after ${edits.toLocaleString("en")} edits`, weights[index]),
    ),
    row("Server's memory: the end against the middle", end / middle, "times", { target: atMost(1.1) }),
  ];
}
