// Preloaded into a measured process. Resident memory belongs to the process, so it covers worker threads.
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { isMainThread } = require("node:worker_threads");

function peakBytes() {
  // On Linux, maxRSS starts from the size of the parent.
  const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
  return 1024 * Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
}

if (isMainThread) {
  const peakPath = process.env.BENCH_PEAK_FILE;
  if (peakPath) process.on("exit", () => writeFileSync(peakPath, String(peakBytes())));
  else process.on("message", () => process.send(process.memoryUsage.rss()));
}
